#pragma once

#include <functional>

#include "core/base/result.h"
#include "core/level/level.h"

namespace mazewright {

struct BenchOptions {
    std::optional<Rig> rig = Rig::FirstPerson;  ///< Without one, the editor's overview circles the level.
    bool walks = false;                         ///< Forward, as it turns.
};

/// Plays in a 1280 x 720 window, without vsync or multisampling, while the player turns once around.
/// Gives the mean milliseconds of a finished frame. `firstFrameShown` is called when there is a picture.
Result<double> timeFrames(const Level& level, const std::function<void()>& firstFrameShown,
                          const BenchOptions& options = {});

}  // namespace mazewright
