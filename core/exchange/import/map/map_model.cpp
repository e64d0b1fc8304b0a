#include "core/exchange/import/map/map_model.h"

#include "core/exchange/import/map/map_cells.h"
#include "core/exchange/import/map/map_layers.h"
#include "core/exchange/import/map/map_things.h"
#include "core/exchange/messages.h"

namespace mazewright::maps {
namespace {

/// The finest tiles that are chosen.
double cellSizeOf(const Map& map, const std::vector<SurveyedLayer>& layers) {
    std::optional<double> finest;
    for (const SurveyedLayer& layer : layers) {
        const double size = layer.source->tileSize;
        if (layer.isChosen && layer.holdsTiles() && layer.filled > 0) finest = std::min(finest.value_or(size), size);
    }
    return finest.value_or(map.tileSize);
}

/// In whole cells, round all that the chosen layers hold.
QRectF boxAround(const std::vector<SurveyedLayer>& layers, double cell) {
    constexpr double kEndless = std::numeric_limits<double>::infinity();
    constexpr double kRounding = 1e-9;
    Area box{{kEndless, kEndless}, {-kEndless, -kEndless}};
    const auto join = [&](QPointF point) { box = box.joined(Vec2{point.x(), point.y()}); };
    for (const SurveyedLayer& layer : layers) {
        if (!layer.isChosen) continue;
        for (const TilePatch& patch : layer.patches) {
            forEachRun(patch, [&](int x, int y, int length, std::uint32_t /*tile*/) {
                const QRectF cells = cellsOfRun(*layer.source, cell, x, y, length);
                join(cells.topLeft());
                join(cells.bottomRight());
            });
        }
        for (const MapObject& object : layer.source->objects) {
            if (!isBuilt(object, layer) || object.shape == Shape::Spot) continue;
            for (const QPointF point : object.points) join(point / cell);
        }
    }
    if (box.min.x == kEndless) throw Refusal(Files::tr("the chosen layers of this infinite map are empty"));
    box = box.grown(-kRounding);
    return {QPointF(std::floor(box.min.x), std::floor(box.min.z)), QPointF(std::ceil(box.max.x), std::ceil(box.max.z))};
}

}  // namespace

MazeDraft draftMap(const Map& map, const ImportFile& file, ImportChoices& choices) {
    constexpr double kFarthest = 1e9;  // Cells.
    Warnings warnings = map.warnings;
    const std::vector<SurveyedLayer> layers = chooseLayers(map, file.options.layers, choices.layers, warnings);
    const double cell = cellSizeOf(map, layers);
    const QRectF area = map.size ? QRectF({}, *map.size / cell) : boxAround(layers, cell);
    if (area.topLeft().manhattanLength() > kFarthest)
        throw Refusal(Files::tr("the map lies over 1,000,000,000 tiles from the origin"));
    const auto cells = [&](double side) { return static_cast<qint64>(std::min(std::ceil(side), kFarthest)); };
    Result<MazeDraft> draft =
        blankDraft(file, cells(area.width()), cells(area.height()), {map.emptySymbol, Meaning{}}, map.line);
    if (!draft) throw Refusal(draft.error());
    draft->warnings = std::move(warnings);
    const Frame frame{cell, area.topLeft()};
    layTiles(layers, frame, file.options.legend, *draft);
    placeObjects(layers, frame, file.options.legend, *draft);
    return std::move(*draft);
}

}  // namespace mazewright::maps
