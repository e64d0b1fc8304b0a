#pragma once

#include <functional>

#include "core/mesh/columns.h"

namespace mazewright {

/// A stand-in for all storeys of a tile, seen from so far off that a cell spans a few pixels. It is a few boxes, so
/// towers, open ground and storeys keep their heights. Corridors are filled in, and left to a shader to carve.
struct Relief {
    Mesh tops;  ///< With uv from 0 to 1 across the picture. `shade` holds how many cells deep the corridors are.
    Surfaces sides;
    /// Two pictures with a texel for each cell, as 0xAARRGGBB. The first has the colour from above, and alpha where
    /// walls may hide it.
    std::vector<std::uint32_t> ground;
    /// The colour of a cell's walls. Alpha has two bits for each side, with north lowest: the free cells up to a wall,
    /// or 3 for more. It is left out for an eye too far off to tell them apart.
    std::vector<std::uint32_t> corridors;
    int width = 0;
    std::string wallMaterial;  ///< The commonest.
    double halfThickness = 0;  ///< Of its thin walls, in cells.
    bool isLevel = false;      ///< Whether it is one box, of walls of one opaque material round bare floor.
};

/// Gives the mean colour of a material, in shares.
using ColorOf = std::function<Vec3(const std::string&)>;

/// The picture has the tile's cells within the maze, of which there must be some.
Relief reliefOf(const Maze& maze, const Tile& tile, const Opacity& opacity, bool withCorridors, const ColorOf& colorOf);

}  // namespace mazewright
