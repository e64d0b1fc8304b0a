#pragma once

#include "core/mesh/surfaces.h"

namespace mazewright {

/// Adds a cell's ceiling with its roof, and the bulkheads on its north and west edges and at the corner between them.
void addCeiling(Surfaces& surfaces, const Maze& maze, Cell cell);

/// A bulkhead looks like the wall under it, or else like a wall or block that it continues.
const std::string& bulkheadMaterial(const Maze& maze, Site edge, std::size_t side);

}  // namespace mazewright
