#pragma once

#include <QImage>

#include "core/base/result.h"
#include "core/level/level.h"
#include "core/sim/run.h"

namespace mazewright {

struct StillOptions {
    QSize size;                   ///< Pixels.
    std::optional<Rig> rig = {};  ///< When absent, the level's own or the run's last.
    bool overview = false;        ///< The whole level from above, in place of a rig.
    std::optional<Run> run = {};  ///< The picture is taken at its end.
};

/// One picture of the 3D view. It needs a display, but shows no window.
Result<QImage> renderStill(const Level& level, const StillOptions& options);

}  // namespace mazewright
