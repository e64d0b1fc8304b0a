#pragma once

#include "core/base/vector.h"

namespace mazewright {

/// How a model is set down.
struct Stance {
    Vec3 at;
    double facing = 0;
    double scale = 1;
    /// Metres. If above 0, the model is scaled so that its longest side is this, and `at` is its centre, not its foot.
    double room = 0;
    Vec3 box{1, 1, 1};  ///< What a placeholder fills at scale 1.
};

}  // namespace mazewright
