#pragma once

#include "core/level/level.h"

namespace mazewright::bench {

/// Frames and edits with 30 lights in a maze of 32 x 32 cells.
void lightFigures(const Level& maze);

}  // namespace mazewright::bench
