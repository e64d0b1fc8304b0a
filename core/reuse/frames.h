// A group's place, facing and handedness are a frame. What is in one linked copy lies alike in the frames of the
// others.
#pragma once

#include "core/edit/motion.h"
#include "core/level/group_tree.h"

namespace mazewright {

/// Carries the things of one frame into another.
Motion motionBetween(const Group& from, const Group& to);
/// The same for sites. Each group comes with its own maze, and they must have the same size.
Motion cellMotionBetween(const Maze& fromMaze, const Group& from, const Maze& toMaze, const Group& to);

bool haveSameSize(const Group& one, const Group& other);
/// Whether a group has stayed as it was, with its cells where they were.
bool haveSameFrame(const Maze& oneMaze, const Group& one, const Maze& otherMaze, const Group& other);

/// A group's cells on each of its storeys, as far as the maze has them.
std::vector<CellRange> regionsOf(const Maze& maze, const Group& group);
/// Whether a site is in a group's cells or on their border.
bool hasSite(const Maze& maze, const Group& group, Site site);

}  // namespace mazewright
