#pragma once

#include "core/base/budget.h"
#include "core/physics/collision_world.h"

namespace mazewright::analysis {

/// Seconds that every win takes at the least: the way through all checkpoints and on to an exit, at top speed and with
/// all doors open.
double leastSecondsOf(const CollisionWorld& world, const Budget& budget);

}  // namespace mazewright::analysis
