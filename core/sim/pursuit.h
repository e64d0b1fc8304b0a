// How a chaser gets over the ground.
#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

/// Stands a chaser on whatever is under its centre. Nothing over a bottomless hole, or inside a solid.
std::optional<Pursuit> startPursuit(const CollisionWorld& world, const Target& target, Vec3 centre, DoorOpenings doors);

/// Goes for one tick toward the goal, and stops `gap` metres short of it. It takes the steps and slopes that the
/// player takes, and no drop.
void pursue(Pursuit& pursuit, const CollisionWorld& world, const Target& target, double gap, DoorOpenings doors);

}  // namespace mazewright
