#pragma once

#include "core/level/maze.h"

namespace mazewright {

/// Metres; the height of the floor at a place. Every height in a level's file counts from it.
inline double groundAt(const Maze& /*maze*/, Vec2 /*place*/) { return 0; }

/// The point so many metres above the floor.
inline Vec3 onGround(const Maze& maze, Vec2 place, double above = 0) {
    return atHeight(place, groundAt(maze, place) + above);
}

}  // namespace mazewright
