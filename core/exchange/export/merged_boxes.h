#pragma once

#include <vector>

#include "core/physics/bounds_tree.h"

namespace mazewright {

/// To a micrometre, so that lengths which differ by rounding are equal, and short in a file.
Vec3 tidied(Vec3 metres);

/// Fewer boxes that fill the same space: those in line on the plan are joined. They may overlap.
std::vector<Bounds> mergedBoxes(std::vector<Bounds> boxes);

}  // namespace mazewright
