#pragma once

#include "core/base/result.h"
#include "core/exchange/export/maze_parts.h"

namespace mazewright {

/// About how many bytes a level's `.glb` file will have, without its images; or why it is too large to be made.
/// It takes a fraction of a second at any size.
Result<std::size_t> foreseenGlbBytes(const Level& level, const MazeParts& parts);

}  // namespace mazewright
