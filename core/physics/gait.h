#pragma once

#include "core/level/level.h"
#include "core/level/solid.h"

namespace mazewright {

/// The player's upright cylinder.
struct BodyShape {
    double radius = 0;
    double height = 0;
};
inline BodyShape shapeOf(const Player& player) { return {player.radius, player.height}; }

/// How a body takes changes of height.
struct Gait {
    BodyShape shape;
    double step = 0;        ///< Metres.
    double steepest = 0;    ///< Metres up for each metre over the plan.
    double gravity = 20;    ///< Metres a second squared.
    double tick = 0;        ///< Seconds. A jump whose peak is within one gets onto a ledge as high as that peak.
    bool launches = false;  ///< It keeps its upward speed where a ramp ends, as a vehicle does.

    bool climbs(const Solid& solid) const { return solid.slope() <= steepest * (1 + 1e-9); }
};

Gait gaitOf(const Level& level);

}  // namespace mazewright
