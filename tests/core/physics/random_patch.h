#pragma once

#include "core/base/random.h"
#include "core/level/patch.h"

namespace mazewright::test {

/// One edit of a level from clutteredLevel(): a stroke of sites, an entity added, moved or removed, or another maze.
Patch randomCollisionPatch(Random& random, const Level& level);

}  // namespace mazewright::test
