#pragma once

#include "core/physics/march.h"

namespace mazewright {

/// The feet of a body that is put at a point: there, or lifted onto a ramp or a step. Nothing if it has no room.
std::optional<Vec3> standAt(const CollisionWorld& world, const Gait& gait, Vec3 feet, DoorOpenings doors = {});

/// standAt(), or else about the nearest place on that storey's floors where the body fits. Nothing if none is found.
std::optional<Vec3> clearPlaceNear(const CollisionWorld& world, const Gait& gait, Vec3 feet, DoorOpenings doors = {});

}  // namespace mazewright
