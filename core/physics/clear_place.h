#pragma once

#include "core/physics/march.h"

namespace mazewright {

/// The feet of a body that is put at a point: there, or lifted onto a ramp or a step. Nothing if it has no room.
std::optional<Vec3> standAt(const CollisionWorld& world, const Gait& gait, Vec3 feet, DoorOpenings doors = {});

/// About the nearest place where the body fits, so many metres above a storey's floors. Nothing if none is found.
std::optional<Vec3> clearFloorNear(const CollisionWorld& world, const Gait& gait, Vec2 at, int storey, double above,
                                   DoorOpenings doors = {});

/// standAt(), or else clearFloorNear().
std::optional<Vec3> clearPlaceNear(const CollisionWorld& world, const Gait& gait, Vec3 feet, DoorOpenings doors = {});

}  // namespace mazewright
