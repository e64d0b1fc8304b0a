#pragma once

#include "core/base/random.h"
#include "core/level/patch.h"

namespace mazewright::test {

Site randomSite(const Maze& maze, Random& random);
/// Open, plain or a letter of the legend.
Mark randomMark(const Maze& maze, Random& random);
/// Inside the maze, on a grid of quarter cells, off every grid line.
Vec2 randomPlace(const Maze& maze, Random& random);
CellRange randomCells(const Maze& maze, Random& random);

/// A walled level with scattered walls and blocks of several styles, its own materials and sheet, and three entities
/// of each kind. Door `doorN` waits for the targets `targetN` and `target0`.
Level randomLevel(int columns, int rows, Random& random);

inline Level patched(Level level, const Patch& patch) {
    applyPatch(level, patch);
    return level;
}

}  // namespace mazewright::test
