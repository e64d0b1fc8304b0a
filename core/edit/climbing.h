#pragma once

#include "core/level/patch.h"

namespace mazewright {

// Metres; what a level with height gives its player, unless the designer says otherwise.
constexpr double kUsualStep = 0.4;
constexpr double kUsualJump = 1;

/// Whether a level has a raised or sunken floor, a hole, a ramp or a second storey.
bool hasHeight(const Level& level);

/// An edit of `level`, which also lets the player step and jump if it gives the level its first height. The format's
/// defaults are 0, and would stop the body at the first edge. A player that already has either is left alone.
Patch withClimbing(const Level& level, Patch edit);

}  // namespace mazewright
