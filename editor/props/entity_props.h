#pragma once

#include "core/level/level.h"
#include "editor/props/props.h"

namespace mazewright {

/// `health` falls from 1 to 0 as the target takes hits.
void addTarget(Props& props, const Target& target, Vec3 centre, double health = 1);
/// An exit is dim until the required targets are down.
void addExit(Props& props, const Exit& exit, bool open = true);
void addDoor(Props& props, const Maze& maze, const Door& door, double opening = 0);
void addSprite(Props& props, const Settings& settings, const Sprite& sprite);

/// The entities as they stand before play, with the start, patrol paths and the links of doors.
void addLevelAtRest(Props& props, const Level& level);

}  // namespace mazewright
