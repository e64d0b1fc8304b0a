#pragma once

#include "core/level/outline.h"
#include "core/level/subject.h"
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
/// What the player touches or works: keys, pickups, switches, triggers, teleporters and locked doors.
struct FittingTree {
    std::vector<Thing> entries;
    BoundsTree tree;  ///< Over `entries`, on the plan.
};
FittingTree fittingTreeOf(const Level& level);

/// Over all the room that each target takes up on its patrol.
BoundsTree targetTreeOf(const Level& level);

}  // namespace mazewright
