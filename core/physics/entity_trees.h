#pragma once

#include "core/level/outline.h"
#include "core/physics/bounds_tree.h"

namespace mazewright {

/// The solid entities, with the doors shut.
struct SolidTree {
    struct Entry {
        Solid solid;
        Part part;
        std::size_t index;
    };
    std::vector<Entry> entries;
    BoundsTree tree;  ///< Over `entries`.
};

SolidTree solidTreeOf(const Level& level);
/// Over all the room that each target takes up on its patrol.
BoundsTree targetTreeOf(const Level& level);

}  // namespace mazewright
