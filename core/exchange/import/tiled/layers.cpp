#include "core/exchange/import/tiled/layers.h"

#include <set>

#include <QRegularExpression>

#include "core/exchange/import/maze_draft.h"
#include "core/exchange/messages.h"

namespace mazewright::tiled {
namespace {

void collectLayers(const Node& group, const QString& prefix, QPointF offset, QSizeF tile, std::vector<MapLayer>& all) {
    constexpr qsizetype kLongestPath = 1000;  // Each layer holds a copy of its groups' names.
    for (const Node& node : group.children) {
        if (node.tag != u"layer" && node.tag != u"objectgroup" && node.tag != u"group") continue;
        const QString path = (prefix + node["name"].left(kLongestPath)).left(kLongestPath);
        const QPointF shift(node.number("offsetx") / tile.width(), node.number("offsety") / tile.height());
        if (node.tag == u"group") {
            collectLayers(node, path + '/', offset + shift, tile, all);
        } else {
            all.push_back({&node, path, offset + shift});
        }
    }
}

QString layerList(const std::vector<MapLayer>& layers) {
    QStringList ofTiles;
    QStringList ofObjects;
    for (const MapLayer& layer : layers) (layer.holdsTiles() ? ofTiles : ofObjects) << layer.path;
    return Files::tr("tile layers: %1; object layers: %2").arg(listed(ofTiles), listed(ofObjects));
}

/// A whole path comes before the name of a layer or group within one, and the same letters before any letter case.
std::vector<const MapLayer*> layersNamed(const std::vector<MapLayer>& layers, const QString& name) {
    std::vector<const MapLayer*> found;
    for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const bool isWhole : {true, false}) {
            for (const MapLayer& layer : layers) {
                if (isWhole ? layer.path.compare(name, letterCase) == 0
                            : QString('/' + layer.path + '/').contains('/' + name + '/', letterCase)) {
                    found.push_back(&layer);
                }
            }
            if (!found.empty()) return found;
        }
    }
    throw Refusal(Files::tr("the map has no tile or object layer `%1`; %2").arg(name, layerList(layers)));
}

}  // namespace

QSizeF tileSizeOf(const Node& map) {
    const QSizeF size(map.number("tilewidth"), map.number("tileheight"));
    if (size.width() >= 1 && size.height() >= 1) return size;
    throw Refusal(Files::tr("the map needs a `tilewidth` and a `tileheight` of 1 or more"), map.line);
}

std::vector<MapLayer> layersOf(const Node& map) {
    if (map.tag == u"tileset" || map.tag == u"template") {
        throw Refusal(Files::tr("this is a Tiled %1, not a map; open a map that uses it").arg(map.tag), map.line);
    }
    if (map.tag != u"map") {
        throw Refusal(Files::tr("this is a file of the kind `%1`, not a Tiled map").arg(map.tag.left(40)), map.line);
    }
    if (const QString orientation = map.attributes.value("orientation", "orthogonal"); orientation != u"orthogonal") {
        throw Refusal(Files::tr("the map is %1, and only orthogonal maps have square cells").arg(orientation.left(40)),
                      map.line);
    }
    std::vector<MapLayer> layers;
    collectLayers(map, "", {}, tileSizeOf(map), layers);
    return layers;
}

std::vector<const MapLayer*> defaultLayers(const std::vector<MapLayer>& layers) {
    static const QRegularExpression solidName("wall|collision|solid", QRegularExpression::CaseInsensitiveOption);
    std::vector<const MapLayer*> named;
    std::vector<const MapLayer*> ofTiles;
    for (const MapLayer& layer : layers) {
        if (layer.path.contains(solidName)) named.push_back(&layer);
        if (layer.holdsTiles()) ofTiles.push_back(&layer);
    }
    return named.empty() && ofTiles.size() == 1 ? ofTiles : named;
}

std::vector<const MapLayer*> chooseLayers(const std::vector<MapLayer>& layers, const QStringList& names) {
    if (layers.empty()) throw Refusal(Files::tr("the map has no tile layer and no object layer"));
    std::set<const MapLayer*> chosen;
    for (const QString& name : names) {
        for (const MapLayer* layer : layersNamed(layers, name)) chosen.insert(layer);
    }
    if (!chosen.empty()) return {chosen.begin(), chosen.end()};
    if (std::vector<const MapLayer*> usual = defaultLayers(layers); !usual.empty()) return usual;
    throw Refusal(Files::tr("no layer has wall, collision or solid in its name, so choose the solid ones "
                            "(`convert --layer NAME`); %1")
                      .arg(layerList(layers)));
}

}  // namespace mazewright::tiled
