// What takes the player's health. The tick and the analysis both ask here.
#pragma once

#include "core/level/level.h"

namespace mazewright {

/// Health a second that the floor takes from a body which stands with its centre here. On a box or ramp it is safe.
double damageUnder(const Maze& maze, Vec3 feet);

bool hasHarmfulFloor(const Maze& maze);
bool hasAttackers(const Level& level);
inline bool hasHarm(const Level& level) { return hasAttackers(level) || hasHarmfulFloor(level.maze); }

/// Whether the player has health, and anything can take it.
inline bool canHurt(const Level& level) { return level.player.health && hasHarm(level); }

}  // namespace mazewright
