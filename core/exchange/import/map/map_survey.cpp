#include "core/exchange/import/map/map_survey.h"

#include "core/exchange/messages.h"

namespace mazewright::maps {
namespace {

void surveyTiles(const Map& map, SurveyedLayer& layer) {
    layer.patches = layer.source->unpackTiles();
    QRect box;
    std::uint32_t first = 0;
    for (const TilePatch& patch : layer.patches) {
        forEachRun(patch, [&](int x, int y, int length, std::uint32_t tile) {
            const TileKind& kind = layer.source->kindOf(tile);
            if (first == 0) first = tile;
            if (!map.size) box |= QRect(x, y, length, 1);
            layer.filled += length;
            layer.solid += kind.isSolid == true ? length : 0;
            layer.seemingSolid += !kind.isSolid && kind.seemsSolid == true ? length : 0;
            layer.isUniform &= tile == first;
            layer.hasRoles |= kind.role != Role::None;
        });
    }
    const QSizeF size = map.size ? *map.size / layer.source->tileSize : box.size();
    layer.shareFilled = static_cast<double>(layer.filled) / std::max(size.width() * size.height(), 1.0);
}

void surveyObjects(SurveyedLayer& layer) {
    layer.filled = std::ssize(layer.source->objects);
    layer.solid = std::ranges::count_if(layer.source->objects, [](const MapObject& object) {
        return object.isSolid == true && object.role == Role::None;
    });
}

}  // namespace

void checkTileCount(qint64 tiles) {
    if (tiles <= kMaxTiles) return;
    throw Refusal(Files::tr("the chosen layers have %1 tiles, and the limit is %2 layers of %3 x %3")
                      .arg(tiles)
                      .arg(kMaxFullLayers)
                      .arg(kMaxMazeSide));
}

std::vector<SurveyedLayer> surveyLayers(const Map& map, const std::function<bool(const MapLayer&)>& isNeeded) {
    qint64 tiles = 0;
    for (const MapLayer& layer : map.layers) tiles += !layer.holdsObjects() && isNeeded(layer) ? layer.countTiles() : 0;
    checkTileCount(tiles);
    std::vector<SurveyedLayer> layers;
    for (const MapLayer& source : map.layers) {
        SurveyedLayer& layer = layers.emplace_back(SurveyedLayer{&source});
        if (source.holdsObjects()) {
            surveyObjects(layer);
        } else if (isNeeded(source)) {
            surveyTiles(map, layer);
        } else {
            try {
                checkTileCount(tiles += source.countTiles());
                surveyTiles(map, layer);
            } catch (const Refusal& refused) {
                layer.fault = refused.cause;
            }
        }
    }
    return layers;
}

}  // namespace mazewright::maps
