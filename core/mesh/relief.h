#pragma once

#include <functional>

#include "core/mesh/columns.h"

namespace mazewright {

/// A stand-in for all storeys of a tile, seen from so far off that a corridor has no shape to show. It is a few boxes
/// with a picture on top: corridors are filled in, while towers, open ground and storeys keep their heights.
struct Relief {
    Mesh tops;  ///< With uv from 0 to 1 across the picture. `shade` holds how many cells deep the corridors are.
    Surfaces sides;
    /// A cell each, row by row, as 0xAARRGGBB: its colour from above, and the share of it that walls can hide.
    std::vector<std::uint32_t> texels;
    Vec3 wallColor;        ///< Their mean.
    bool isLevel = false;  ///< Whether it is one box that leaves out nothing but corridors.
};

/// Gives the mean colour of a material, in shares.
using ColorOf = std::function<Vec3(const std::string&)>;

/// The picture has the tile's cells within the maze, of which there must be some.
Relief reliefOf(const Maze& maze, const Tile& tile, const Opacity& opacity, const ColorOf& colorOf);

}  // namespace mazewright
