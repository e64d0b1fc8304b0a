#pragma once

#include "core/level/level.h"

namespace mazewright {

/// Stands a door in a site, across the way through. One that is two cells wide also gets the next site toward
/// `pointer`.
Door fittedDoor(const Maze& maze, Door door, Site site, Vec2 pointer);
/// The edges that a door stands along, or the cells that it stands across. None for one that is off the grid.
std::vector<Site> sitesOf(const Maze& maze, const Door& door);

}  // namespace mazewright
