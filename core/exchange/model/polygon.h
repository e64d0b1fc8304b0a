#pragma once

#include <array>
#include <vector>

#include "core/base/vector.h"

namespace mazewright::model {

/// Cuts a roughly flat polygon, which may be concave, into two triangles fewer than it has corners. They run the same
/// way round as the polygon, and are given as places in its list.
std::vector<std::array<std::size_t, 3>> triangulated(const std::vector<Vec3>& polygon);

}  // namespace mazewright::model
