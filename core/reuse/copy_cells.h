#pragma once

#include "core/level/patch.h"
#include "core/reuse/copy_sites.h"

namespace mazewright {

/// Follows an edit from one level to another, of the same size, in the cells of one prefab's copies.
///
/// What was drawn in a copy is drawn in the others. What a group did to a copy by coming, going or moving there is no
/// change to the prefab, so the copy gets it back from the others as soon as it is uncovered.
Patch followCells(const CopyNeighbours& before, const CopyNeighbours& now, const std::string& prefab);

/// Gives copies the cells of `model`, whose size they must have. Shared walls are only added.
Patch conformCells(const CopyNeighbours& among, const Group& model, const std::vector<const Group*>& copies);

}  // namespace mazewright
