#pragma once

#include "core/base/random.h"
#include "core/base/result.h"
#include "core/level/patch.h"

namespace mazewright {

// The storeys above the one that comes or goes move with it, and take their things along.

/// A new storey over one, with that one's outer wall. Its floor is open over the ramps and raised floors that need the
/// headroom.
Result<Patch> addStorey(const Level& level, int below);

/// A copy of a storey and its entities, right above it.
Result<Patch> copyStorey(const Level& level, int storey, Random& random);

/// Its entities go too. The start moves to the storey that is nearest.
Result<Patch> removeStorey(const Level& level, int storey);

}  // namespace mazewright
