#include <set>

#include <QRegularExpression>

#include "core/base/heading.h"
#include "core/exchange/import/importers.h"
#include "core/exchange/import/leftovers.h"
#include "core/exchange/import/tiled/objects.h"
#include "core/exchange/import/tiled/tile_data.h"
#include "core/level/fields.h"

namespace mazewright {
namespace tiled {
namespace {

Node parseMapFile(const ImportFile& file) {
    return QStringView(file.text).trimmed().startsWith(u'{') ? parseJson(file.text.toUtf8()) : parseXml(file.bytes);
}

template <class Visit>
void forEachTile(const std::vector<TilePatch>& patches, Visit visit) {
    for (const TilePatch& patch : patches) {
        auto tile = patch.tiles.begin();
        for (int y = patch.area.top(); y <= patch.area.bottom(); ++y) {
            for (int x = patch.area.left(); x <= patch.area.right(); ++x) {
                if (*tile++) visit(x, y);
            }
        }
    }
}

/// To a micrometre or a millionth of a degree, so that the level file has numbers as people would type them.
double rounded(double number) { return std::round(number * 1e6) / 1e6; }

/// Adds the entity unless one of its values is out of range.
template <class Kind>
void addIfValid(Level& level, Kind entity, Vec2 cells, Leftovers& invalid) {
    entity.at = {rounded(cells.x * level.maze.cell), rounded(cells.z * level.maze.cell)};
    const RecordView record(entity);
    const auto objects = [&](const Field& field) { return field.objection(record.get(field)).has_value(); };
    if (std::ranges::any_of(record.fields(), objects)) return invalid.add(0);
    level.list<Kind>().edit().push_back(std::move(entity));
}

class MapImporter {
public:
    MapImporter(const Node& map, const ImportFile& file)
        : map_(map), file_(file), layers_(layersOf(map)), chosen_(chooseLayers(layers_, file.options.layers)) {}

    Result<MazeDraft> import() {
        const std::vector<TilePatch> patches = readTiles(map_, chosen_);
        readObjects();
        const QRectF area = map_["infinite"] == u"1"
                                ? boxAround(patches)
                                : QRectF(0, 0, map_.wholeNumber("width"), map_.wholeNumber("height"));
        Result<MazeDraft> draft = blankDraft(file_, static_cast<qint64>(area.width()),
                                             static_cast<qint64>(area.height()), {kEmptySymbol, Meaning{}}, map_.line);
        if (!draft) return draft;
        corner_ = area.topLeft();
        const SymbolGrid::Index tile = draft->grid.add({"tile", Meaning{Meaning::Kind::Block}});

        Leftovers outside;
        forEachTile(patches, [&](int x, int y) {
            const Cell cell{static_cast<int>(x - corner_.x()), static_cast<int>(y - corner_.y())};
            if (draft->grid.contains(cell)) {
                draft->grid.set(cell, tile);
            } else {
                outside.add(0);
            }
        });
        outside.report(Files::tr("tiles that a layer's offset moves off the map are left out (%1 in all)"), warnings_);
        placeObjects(*draft);
        warnOfLayers();
        draft->warnings = std::move(warnings_);
        return draft;
    }

private:
    bool isChosen(const MapLayer& layer) const { return std::ranges::binary_search(chosen_, &layer); }

    void readObjects() {
        ObjectReader reader(map_, file_.folder);
        Leftovers otherShapes;
        Leftovers unknown;
        for (const MapLayer& layer : layers_) {
            for (const Node& node : layer.node->children) {
                if (node.tag != u"object") continue;
                MapObject object = reader.read(node, layer);
                if (object.role != Role::None || (isChosen(layer) && object.isRectangle)) {
                    objects_.push_back(std::move(object));
                } else {
                    (isChosen(layer) ? otherShapes : unknown).add(node.line);
                }
            }
        }
        otherShapes.report(Files::tr("solid objects that are not rectangles are left out (%1 in all)"), warnings_);
        unknown.report(Files::tr("objects whose name or class is not spawn, start, player, target, exit or goal are "
                                 "left out (%1 in all)"),
                       warnings_);
        if (reader.missingTemplates().isEmpty()) return;
        warnings_.push_back(diagnostic(Files::tr("templates cannot be read, so their objects lack what these give: %1")
                                           .arg(listed(reader.missingTemplates()))));
    }

    /// In whole tiles.
    QRectF boxAround(const std::vector<TilePatch>& patches) const {
        constexpr double kEndless = std::numeric_limits<double>::infinity();
        constexpr double kRounding = 1e-9;
        Area box{{kEndless, kEndless}, {-kEndless, -kEndless}};
        forEachTile(patches, [&](int x, int y) { box = box.joined(Vec2{x + 0.5, y + 0.5}); });
        for (const MapObject& object : objects_) {
            if (object.role != Role::None) continue;
            for (const QPointF corner : object.corners) box = box.joined(Vec2{corner.x(), corner.y()});
        }
        if (box.min.x == kEndless) throw Refusal(Files::tr("the chosen layers of this infinite map are empty"));
        box = box.grown(-kRounding);
        return {QPointF(std::floor(box.min.x), std::floor(box.min.z)),
                QPointF(std::ceil(box.max.x), std::ceil(box.max.z))};
    }

    /// In cells from the maze's corner.
    Vec2 placeOf(QPointF tiles) const { return {tiles.x() - corner_.x(), tiles.y() - corner_.y()}; }

    void placeObjects(MazeDraft& draft) {
        const Maze& maze = draft.level.maze;
        Leftovers invalid;
        Leftovers outside;
        Leftovers extraStarts;
        std::set<Cell> exitCells;
        for (const MapObject& object : objects_) {
            const Vec2 at = placeOf(object.centre());
            const Cell cell = maze.cellAt(at * maze.cell);
            if (object.role == Role::None) {
                const Vec2 across = placeOf(object.corners[1]) - placeOf(object.corners[0]);
                const double depth = distance(placeOf(object.corners[3]), placeOf(object.corners[0]));
                Box box;
                box.size = {rounded(length(across) * maze.cell), maze.wallHeight, rounded(depth * maze.cell)};
                box.facing = std::fmod(rounded(headingOf(-rightOf(across))), 360);
                box.material = maze.material;
                addIfValid(draft.level, box, at, invalid);
            } else if (object.role == Role::Target) {
                addIfValid(draft.level, Target(), at, invalid);
            } else if (!maze.contains({Layer::Block, cell.column, cell.row})) {
                outside.add(object.line);
            } else if (object.role == Role::Exit) {
                if (exitCells.insert(cell).second) draft.level.exits.edit().push_back(exitIn(maze, cell));
            } else if (draft.start) {
                extraStarts.add(object.line);
            } else {
                draft.start = cell;
            }
        }
        invalid.report(Files::tr("objects that are too small, too large or too far away are left out (%1 in all)"),
                       warnings_);
        outside.report(Files::tr("starts and exits outside the maze are left out (%1 in all)"), warnings_);
        extraStarts.report(Files::tr("starts after the first are left out (%1 in all)"), warnings_);
    }

    void warnOfLayers() {
        QStringList leftOut;
        QStringList shifted;
        for (const MapLayer& layer : layers_) {
            const auto isWhole = [](double tiles) { return tiles == std::round(tiles); };
            if (!layer.holdsTiles()) continue;
            if (!isChosen(layer)) {
                leftOut << layer.path;
            } else if (!isWhole(layer.offset.x()) || !isWhole(layer.offset.y())) {
                shifted << layer.path;
            }
        }
        const auto warn = [&](const QString& message, const QStringList& names) {
            if (!names.isEmpty()) warnings_.push_back(diagnostic(message.arg(listed(names))));
        };
        warn(Files::tr("tile layers that are not chosen are left out: %1"), leftOut);
        warn(Files::tr("offsets are rounded to whole tiles in: %1"), shifted);
    }

    const Node& map_;
    const ImportFile& file_;
    std::vector<MapLayer> layers_;
    std::vector<const MapLayer*> chosen_;  ///< In the order of `layers_`.
    std::vector<MapObject> objects_;       ///< Marks, and the rectangles of chosen layers.
    QPointF corner_;                       ///< The maze's top left, in tiles.
    Warnings warnings_;
};

}  // namespace
}  // namespace tiled

bool isTiled(const ImportFile& file) {
    static const QRegularExpression xml(R"(\A\s*<(\?xml|!DOCTYPE|!--|(map|tileset|template)[\s>]))");
    static const QRegularExpression tiledKey(R"re("(layers|tilewidth)"\s*:|"type"\s*:\s*"(template|tileset)")re");
    static const QRegularExpression levelKey(R"(mazewright"?\s*:)", QRegularExpression::CaseInsensitiveOption);
    if (!QStringView(file.text).trimmed().startsWith(u'{')) return file.head().contains(xml);
    return file.text.contains(tiledKey) && !file.text.contains(levelKey);
}

Result<MazeDraft> draftTiled(const ImportFile& file, ImportChoices& choices) {
    try {
        const tiled::Node map = tiled::parseMapFile(file);
        const std::vector<tiled::MapLayer> layers = tiled::layersOf(map);
        const std::vector<const tiled::MapLayer*> usual = tiled::defaultLayers(layers);
        for (const tiled::MapLayer& layer : layers) {
            choices.layers.push_back({layer.path, !layer.holdsTiles(), std::ranges::binary_search(usual, &layer)});
        }
        return tiled::MapImporter(map, file).import();
    } catch (const tiled::Refusal& refused) {
        return failure(refused.cause);
    }
}

}  // namespace mazewright
