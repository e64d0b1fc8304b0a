#pragma once

#include "core/level/level.h"
#include "core/physics/bounds_tree.h"

namespace mazewright {

/// Over the doors as they stand when shut, then the boxes, then the sprites.
BoundsTree solidTreeOf(const Level& level);
/// Over all the room that each target takes up on its patrol.
BoundsTree targetTreeOf(const Level& level);

}  // namespace mazewright
