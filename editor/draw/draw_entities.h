#pragma once

#include "core/level/level.h"
#include "editor/draw/draw_list.h"

namespace mazewright {

/// `health` falls from 1 to 0 as the target takes hits.
void addTarget(DrawList& draws, const Target& target, Vec3 centre, double health = 1);
/// An exit is dim until the required targets are down.
void addExit(DrawList& draws, const Exit& exit, bool open = true);
void addDoor(DrawList& draws, const Maze& maze, const Door& door, double opening = 0);
void addSprite(DrawList& draws, const Settings& settings, const Sprite& sprite);

/// The entities as they stand before play, with the start, patrol paths and the links of doors.
void addLevelAtRest(DrawList& draws, const Level& level);

}  // namespace mazewright
