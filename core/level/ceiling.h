#pragma once

#include "core/level/solid.h"

namespace mazewright {

/// Whether `maze.ceiling` is one slab over the whole maze. Once any cell has its own, each cell is covered by itself.
inline bool hasOneCeiling(const Maze& maze) { return maze.ceiling && !maze.hasOwnCeilings(); }

/// Metres; the underside of a cell's ceiling. Nothing under open sky, and where a floor above is as low.
std::optional<double> ceilingHeight(const Maze& maze, Cell cell);

/// Also for a cell that has no ceiling, or a floor above in its place.
const std::string& ceilingMaterial(const Maze& maze, Cell cell);

/// The piece of wall on an edge that closes the gap between two ceilings, above whatever stands there.
std::optional<Solid> bulkheadOf(const Maze& maze, Site edge);

/// Metres; no wall, block or ceiling reaches higher.
double topOf(const Maze& maze);

}  // namespace mazewright
