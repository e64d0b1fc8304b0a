#pragma once

#include <functional>

#include "core/edit/motion.h"
#include "core/level/cells.h"
#include "core/level/patch.h"

namespace mazewright {

// A region is a rectangle of cells on one storey, with their floors, ceilings and blocks, and the walls between and
// round them.

/// The edit from one maze to another: only the sites that differ, where nothing else does.
Patch patchBetween(const Maze& before, const Maze& after);

/// Removes the walls and blocks of a region, and gives it the ceiling of most cells round it. The maze's outer wall
/// stays, unless the region is the whole maze.
void clearRegion(Maze& maze, const CellRange& region);

/// Gives the floors of a region the height of most of those round it.
void levelRegion(Maze& maze, const CellRange& region);

/// Writes a region of `source` where a motion of cells takes it, with each mark through `translate` if one is given.
/// Its open edges open the walls that they land on, except for the maze's outer wall.
void stampRegion(Maze& maze, const Maze& source, const CellRange& region, const Motion& motion,
                 const std::function<Mark(Mark)>& translate = {});

/// Letters and digits.
constexpr std::size_t kMostStyles = 62;

/// The letter of an equal style, which is added to the legend if need be: as `wanted`, when that is free.
/// With the legend full, the answer is a plain wall, or nothing for a patch of floor.
Mark markForStyle(Maze& maze, const Style& style, Mark wanted);

}  // namespace mazewright
