#pragma once

#include "core/base/result.h"
#include "core/level/patch.h"

namespace mazewright {

struct ResizeOptions {
    // Cells to add on each side; below 0, cells to cut off.
    int north = 0;
    int east = 0;
    int south = 0;
    int west = 0;
    /// On each side that is walled from end to end, the wall moves with the rim and does not count as lost.
    bool moveOuterWall = false;
};

/// What a resize cuts off.
struct ResizeLosses {
    int walls = 0;
    int blocks = 0;  ///< Patches of floor too.
    int floors = 0;  ///< Raised and sunken ones, and holes.
    int entities = 0;
    bool start = false;  ///< It is moved to the nearest free cell.
    int ceilings = 0;

    bool any() const { return *this != ResizeLosses{}; }
    bool operator==(const ResizeLosses&) const = default;
};

struct Resize {
    Patch patch;
    ResizeLosses losses;
};

/// The origin moves so that nothing else does. Entities that already stood outside the maze stay.
/// Fails when the size would be out of range.
Result<Resize> resizeMaze(const Level& level, const ResizeOptions& options);

}  // namespace mazewright
