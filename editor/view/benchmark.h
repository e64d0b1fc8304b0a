#pragma once

#include <functional>

#include "core/base/result.h"
#include "core/level/level.h"

namespace mazewright {

/// Plays in a 1280 x 720 window, without vsync or multisampling, while the first-person camera turns once around.
/// Gives the mean milliseconds of a finished frame. `firstFrameShown` is called when there is a picture.
Result<double> timeFrames(const Level& level, const std::function<void()>& firstFrameShown);

}  // namespace mazewright
