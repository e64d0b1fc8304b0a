#pragma once

#include "core/exchange/import/tiled/tiled_node.h"

namespace mazewright::tiled {

/// By the sizes that a tile layer declares, so nothing is unpacked. `path` names the layer in a refusal.
qint64 countTiles(const Node& map, const Node& layer, const QString& path);
std::vector<maps::TilePatch> unpackTiles(const Node& map, const Node& layer, const QString& path);

}  // namespace mazewright::tiled
