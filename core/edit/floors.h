#pragma once

#include "core/level/cells.h"
#include "core/level/patch.h"

namespace mazewright {

// Each of these lets the player climb if it gives the level its first height. Things go with their floors, as their
// elevations count from them.

std::vector<Cell> cellsOf(const CellRange& cells);

/// Pulls floors up by so many rises, or below 0 pushes them down, as far as the highest or lowest of them can go. Holes
/// stay, unless they are all there is: then they are filled.
Patch raiseFloors(const Level& level, const std::vector<Cell>& cells, int rises);

/// Gives floors one height, or digs holes.
Patch setFloors(const Level& level, const std::vector<Cell>& cells, Mark mark);

/// The mark that most of these cells have, holes aside; else that of height 0.
Mark commonestFloor(const Maze& maze, const std::vector<Cell>& cells);

/// The mark of most of the floors that border on these cells and differ from the one beside them.
std::optional<Mark> neighbouringFloor(const Maze& maze, const std::vector<Cell>& cells);

/// Puts a low wall on each open edge of these cells where a floor ends at a drop that is more than a step. It spares
/// the places where a ramp arrives.
Patch addRailings(const Level& level, const std::vector<Cell>& cells);

}  // namespace mazewright
