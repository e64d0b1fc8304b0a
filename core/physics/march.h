#pragma once

#include "core/physics/collision_world.h"

namespace mazewright {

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

/// The two halves of march(). Most moves are over a level floor and meet nothing; the first answers only for those.
inline std::optional<Footing> plainMarch(const CollisionWorld& world, const Gait& gait, const Footing& start,
                                         Vec2 move) {
    if (!start.grounded || start.climb > 0 || !world.isPlainGoing(start.feet, move, gait.shape)) return std::nullopt;
    return Footing{atHeight(onFloor(start.feet) + move, start.feet.y)};
}
Stride fullMarch(const CollisionWorld& world, const Gait& gait, DoorOpenings doors, const Footing& start, Vec2 move,
                 double seconds);

/// The share of a move that leaves a skin between the mover and what it hit. Going back along the move,
/// and not out along the normal, cannot push it into anything else.
double fractionBefore(const Hit& hit, Vec3 move);

}  // namespace mazewright
