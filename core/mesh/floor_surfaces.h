#pragma once

#include "core/mesh/surfaces.h"

namespace mazewright {

constexpr double kShaftLight = 4;  ///< Metres down a hole at which its sides have become black.
constexpr int kGroundOutside = 3;  ///< Cells: see addGroundOutside().

inline double shaftBottomOf(const Maze& maze) { return kLowestRises * maze.rise - kFatalFall - 2 * kShaftLight; }

/// Metres of floor that the foot of a wall or a cliff darkens.
inline double contactShadowWidthOf(const Maze& maze) { return std::min(maze.cell * 0.3, maze.wallHeight / 4); }

/// Adds a cell's floor with its cliffs, the edges and underside of its slab, or the shaft of its hole. `top` is
/// its material; null if a block covers it.
void addFloor(Surfaces& surfaces, const Maze& maze, Cell cell, const MeshOptions& options, const std::string* top);

/// Whether a wall hides the side of a floor.
bool isCliffBehindWall(const Maze& maze, Cell cell, std::size_t side, const MeshOptions& options);
/// Of a floor above the ground; `top` is as for addFloor().
const std::string& undersideMaterial(const Maze& maze, Cell cell, const MeshOptions& options, const std::string* top);
/// Higher floors are brighter, so that heights can be told apart from above.
double floorShadeOf(const Maze& maze, Cell cell);

/// For a cell on the rim, adds the ground beyond it, as far as the shadows of walls usually fall.
void addGroundOutside(Surfaces& surfaces, const Maze& maze, Cell cell, const std::string& material);

}  // namespace mazewright
