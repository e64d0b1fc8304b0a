#pragma once

#include "core/level/level.h"

namespace mazewright {

/// The light, moved just clear of the walls and the ceiling of the cell at `side`, or of the nearest free one.
Light hungClear(const Maze& maze, Light light, Vec2 side);

}  // namespace mazewright
