#pragma once

#include "core/level/patch.h"

namespace mazewright {

/// Puts a mark on each site. Sites outside the maze, and those that already have it, are left out.
Patch paintSites(const Maze& maze, const std::vector<Site>& sites, Mark mark);
/// Removes walls and blocks, and spares floors. A cell holds a block or a floor, so a freed one takes the commonest
/// floor beside it, or there would be a hole in the room's.
Patch eraseSolids(const Maze& maze, const std::vector<Site>& sites);

/// The corner of the grid nearest to a place, as the cell whose north-west corner it is. It is always on the maze.
Cell nearestCorner(const Maze& maze, Vec2 place, int storey = 0);
/// The nearest edge of the maze.
Site nearestEdge(const Maze& maze, Vec2 place, int storey = 0);

/// Cells or corners from one to the other, both included, each sharing a side with the one before. All are
/// on the storey of the first.
std::vector<Cell> lineBetween(Cell from, Cell to);
/// The unbroken run of edges nearest to the straight line between two corners.
std::vector<Site> edgesBetween(Cell from, Cell to);
std::vector<Site> blocksBetween(Cell from, Cell to);

}  // namespace mazewright
