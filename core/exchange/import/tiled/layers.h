#pragma once

#include <QPointF>
#include <QSizeF>
#include <QStringList>

#include "core/exchange/import/tiled/tiled_node.h"

namespace mazewright::tiled {

/// A tile or object layer.
struct MapLayer {
    const Node* node = nullptr;
    QString path;    ///< `group/layer`
    QPointF offset;  ///< In tiles, with those of its groups.

    bool holdsTiles() const { return node->tag == u"layer"; }
};

/// Pixels.
QSizeF tileSizeOf(const Node& map);

/// In the order of the file, out of their groups. Refuses a file that is not an orthogonal map.
std::vector<MapLayer> layersOf(const Node& map);

/// Those with wall, collision or solid in their name; else the only tile layer; else none.
std::vector<const MapLayer*> defaultLayers(const std::vector<MapLayer>& layers);
/// The layers that these names of layers or groups stand for, or without names the default ones. Never none.
std::vector<const MapLayer*> chooseLayers(const std::vector<MapLayer>& layers, const QStringList& names);

}  // namespace mazewright::tiled
