#pragma once

#include "core/analysis/analysis.h"

namespace mazewright::analysis {

/// Counts the dead ends and loops among the cells that walls and blocks leave joined to `first`, on its storey.
void countCells(Figures& figures, const Maze& maze, Cell first, const Budget& budget);

}  // namespace mazewright::analysis
