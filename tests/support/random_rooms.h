#pragma once

#include "core/base/random.h"
#include "core/level/level.h"

namespace mazewright::test {

/// Cuts openings into some walls and blocks, and gives most cells a ceiling of one of several heights.
void addRooms(Maze& maze, Random& random, bool withArches = true);

}  // namespace mazewright::test
