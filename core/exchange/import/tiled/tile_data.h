#pragma once

#include <QRect>

#include "core/exchange/import/tiled/layers.h"

namespace mazewright::tiled {

/// A whole tile layer, or a chunk of an infinite one.
struct TilePatch {
    QRect area;               ///< In tiles, with the layer's offset.
    std::vector<bool> tiles;  ///< Row by row: whether there is one.
};

/// Decodes the tile layers among these. Sizes are checked before anything is unpacked.
std::vector<TilePatch> readTiles(const Node& map, const std::vector<const MapLayer*>& layers);

}  // namespace mazewright::tiled
