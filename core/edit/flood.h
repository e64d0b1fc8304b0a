#pragma once

#include <limits>

#include "core/level/level.h"

namespace mazewright {

struct FloodRules {
    /// A doorway is a gap in a line of walls or blocks, with a room on at least one side. It is up to two cells wide,
    /// or three where the wall goes on at both ends. Corridors have none at their bends, nor pillars at their sides.
    bool stopsAtDoorways = false;
    std::size_t mostCells = std::numeric_limits<std::size_t>::max();
    bool crossesFloors = false;  ///< It takes in free cells of any height and material.
};

/// The blocks of the cells that have the same mark and height as this one, and are joined to it with no wall or door
/// between. Empty outside the maze, and when they are more than `mostCells`. The cost is linear in the cells.
std::vector<Site> floodFrom(const Level& level, Cell from, const FloodRules& rules = {});

}  // namespace mazewright
