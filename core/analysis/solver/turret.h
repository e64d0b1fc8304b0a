#pragma once

#include "core/sim/simulation.h"

namespace mazewright::analysis {

/// The same run, in which a vehicle that reverses or brakes tail first looks where it is going between its shots, as a
/// driver would. Its turret does not steer it, so nothing else changes.
Run lookingAhead(const CollisionWorld& world, const Run& run);

}  // namespace mazewright::analysis
