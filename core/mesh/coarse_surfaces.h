#pragma once

#include "core/mesh/columns.h"

namespace mazewright {

/// Where an eye is from a box. On each axis, -1 is before it, 0 within it and 1 past it.
struct Bearing {
    int x = 0;
    int y = 0;
    int z = 0;

    static Bearing of(Vec3 eye, const Area& area, HeightRange heights);
    bool operator==(const Bearing&) const = default;
};

/// All that a coarse mesh depends on of how it is seen.
struct DistantView {
    Bearing eye;
    bool seesFloor = true;    ///< Enough of it for the shadows at the feet of walls to matter.
    bool seesDetails = true;  ///< Textures, and the ends of thin walls.
    bool operator==(const DistantView&) const = default;
};

/// Cells. Walls that lie farther than this under a floor are left out for an eye on its other side.
constexpr int kSeenUnderFloor = 3;

/// A stand-in for one storey of some cells, seen from far off. Runs of wall and areas of floor are single faces with
/// their usual textures. It has only those that look toward the eye, the nearest first.
Surfaces coarseSurfacesOf(const Maze& maze, const CellRange& cells, const DistantView& view, const Opacity& opacity);

}  // namespace mazewright
