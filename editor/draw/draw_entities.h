#pragma once

#include "core/level/subject.h"
#include "editor/draw/draw_list.h"

namespace mazewright {

/// An exit is dim while it does not count.
void addExit(DrawList& draws, const Exit& exit, bool open = true);
void addDoor(DrawList& draws, const Maze& maze, const Door& door, double opening = 0);

/// The entities of every kind but these, as they stand before play.
void addEntitiesBut(DrawList& draws, const Level& level, std::initializer_list<Part> leftOut);
/// The entities as they stand before play, with the start, the lights, patrol paths and links.
void addLevelAtRest(DrawList& draws, const Level& level, bool withLinks = true);

}  // namespace mazewright
