#pragma once

#include <set>

#include "core/level/maze.h"

namespace mazewright {

/// The cells that hold all of a maze that can be seen from an eye, in any direction, within `range` metres.
/// They are in order, and include some that are hidden. Nothing where walls hide too little for that to help:
/// from above or outside, among heights, or with more than `most` cells in sight.
std::optional<std::vector<Cell>> cellsInSight(const Maze& maze, Vec3 eye, double range, std::size_t most,
                                              const std::set<std::string>& clear = {});

}  // namespace mazewright
