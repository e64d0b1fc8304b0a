#pragma once

#include "core/physics/collision_world.h"

namespace mazewright {

/// The share of a move that leaves a skin between the mover and what it hit. Going back along the move,
/// and not out along the normal, cannot push it into anything else.
double fractionBefore(const Hit& hit, Vec3 move);

struct Slide {
    Vec3 end;
    double kept = 1;           ///< The share of the speed that the walls left.
    Vec2 direction;            ///< Of the last leg: a unit vector, or zero when it came to a stop.
    std::optional<Vec2> wall;  ///< The normal of the last wall that it met.
};

/// Moves a body's feet as far as they go, along whatever it meets. Appends the end of each leg to `path`.
Slide slideBody(const CollisionWorld& world, Vec3 from, Vec2 move, BodyShape body, DoorOpenings doors,
                std::vector<Vec2>& path);

/// Where a sphere ends that heads for `to` and slides along whatever it meets.
Vec3 slideSphere(const CollisionWorld& world, Vec3 from, Vec3 to, double radius, DoorOpenings doors);
/// Where a sphere ends that heads for `to` and stops at whatever it meets.
Vec3 advanceSphere(const CollisionWorld& world, Vec3 from, Vec3 to, double radius, DoorOpenings doors);

}  // namespace mazewright
