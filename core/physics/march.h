#pragma once

#include "core/physics/collision_world.h"

namespace mazewright {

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

/// Where a body is, and how it moves up and down.
struct Footing {
    Vec3 feet;
    bool grounded = true;
    double climb = 0;  ///< Metres a second upward: in the air, or of a vehicle on a ramp.
};

/// Where the feet are after a share of some time.
struct PathPoint {
    Vec3 feet;
    double share = 0;
};

struct Stride {
    Footing end;
    std::optional<Hit> hit;              ///< What stopped it, with a level normal.
    double fraction = 1;                 ///< Of the move and of the time.
    double stepped = 0;                  ///< Metres that steps lifted it at once; below 0 for steps down.
    Vec2 tilt = {};                      ///< Of the ground at the end: it points uphill, and its length is the slope.
    std::optional<double> tookOff = {};  ///< The share of the move at which it first left the ground.
    std::optional<double> landed = {};   ///< And at which it first came back.
    std::optional<double> edge = {};     ///< At which the ground first fell away, by a step or more.
    std::vector<PathPoint> bends = {};   ///< Where it stepped, took off or landed on the way.
};

/// Moves a body in a straight line over the plan, at an even speed, until something stops it. On the way it steps,
/// follows ramps, falls and lands. Each of those happens at its exact place, so the result does not depend on how a
/// move is cut into ticks.
Stride march(const CollisionWorld& world, const Gait& gait, DoorOpenings doors, const Footing& start, Vec2 move,
             double seconds);

/// The share of a move that leaves a skin between the mover and what it hit. Going back along the move,
/// and not out along the normal, cannot push it into anything else.
double fractionBefore(const Hit& hit, Vec3 move);

}  // namespace mazewright
