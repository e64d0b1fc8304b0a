#pragma once

#include "core/format/data_tree.h"
#include "core/level/level.h"

namespace mazewright {

/// A list of the level's links, each as `from`, `to` and `effect`: the arrows that the plan draws.
DataTree wiringTree(const Level& level);

}  // namespace mazewright
