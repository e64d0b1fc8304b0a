// The sizes that tools show while they are dragged.
#pragma once

#include <QString>

#include "core/level/maze.h"

namespace mazewright {

/// To two decimals, without the zeros at the end.
QString roundedText(double number);
/// `3 × 1.5 m`
QString sizeText(Vec2 size);
/// `3 × 2 cells, 6 × 4 m`
QString sizeText(const Maze& maze, const CellRange& cells);
/// `3 cells, 6 m`
QString lengthText(const Maze& maze, std::size_t cells);
/// `2 m east, 0.5 m north`. Empty for no move.
QString moveText(Vec2 offset);

}  // namespace mazewright
