#pragma once

#include "core/physics/march.h"

namespace mazewright {

struct Slide {
    Footing end;
    double kept = 1;           ///< The share of the speed that the walls left.
    Vec2 direction;            ///< Of the last leg: a unit vector, or zero when it came to a stop.
    std::optional<Vec2> wall;  ///< The normal of the last wall that it met.
    double stepped = 0;        ///< This and `tilt` are as in a Stride.
    Vec2 tilt = {};
    bool landed = false;
};

/// Moves a body for some time, along whatever it meets. Appends each bend of its way, and its end, to `path`.
Slide slideBody(const CollisionWorld& world, const Gait& gait, DoorOpenings doors, const Footing& from, Vec2 move,
                double seconds, std::vector<PathPoint>& path);

/// Where a sphere ends that heads for `to` and slides along whatever it meets.
Vec3 slideSphere(const CollisionWorld& world, Vec3 from, Vec3 to, double radius, DoorOpenings doors);
/// Where a sphere ends that heads for `to` and stops at whatever it meets.
Vec3 advanceSphere(const CollisionWorld& world, Vec3 from, Vec3 to, double radius, DoorOpenings doors);

}  // namespace mazewright
