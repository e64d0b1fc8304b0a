#pragma once

#include "core/physics/collision_world.h"

namespace mazewright {

/// `at` itself if the body fits there, else about the nearest place where it does. Nothing if none is found.
std::optional<Vec2> clearPlaceNear(const CollisionWorld& world, Vec2 at, BodyShape body, DoorOpenings doors = {});

}  // namespace mazewright
