#pragma once

#include "core/analysis/analysis.h"

namespace mazewright::analysis {

/// Counts the dead ends and loops among the cells that walls and blocks leave joined to the one at `start`.
void countCells(Figures& figures, const Maze& maze, Vec2 start, const Budget& budget);

}  // namespace mazewright::analysis
