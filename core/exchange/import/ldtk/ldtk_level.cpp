#include "core/exchange/import/ldtk/ldtk_level.h"

#include <unordered_map>

#include <QColor>
#include <QJsonArray>
#include <QtMath>

#include "core/exchange/import/map/map_properties.h"
#include "core/exchange/import/map/map_things.h"
#include "core/exchange/messages.h"

namespace mazewright::ldtk {
namespace {

using Holds = maps::MapLayer::Holds;
using Kinds = std::unordered_map<std::uint32_t, maps::TileKind>;

/// The format's lengths are whole numbers of 32 bits.
double pixels(const QJsonValue& value, double otherwise = 0) {
    return std::clamp<double>(value.toDouble(otherwise), INT32_MIN, INT32_MAX);
}

maps::TileKind kindCalled(const QString& name) {
    return {.label = name.left(100),
            .isSolid = maps::solidityOfName(name),
            .seemsSolid = maps::likelySolidity(name),
            .role = maps::roleOf(name)};
}

/// What a project says of its layers, tilesets and entities, by their `uid`.
class Definitions {
public:
    explicit Definitions(const QJsonObject& defs) {
        for (const QJsonValue layer : defs[u"layers"].toArray()) kinds_[layer[u"uid"].toInt()] = valuesOf(layer);
        for (const QJsonValue tileset : defs[u"tilesets"].toArray()) kinds_[tileset[u"uid"].toInt()] = tagsOf(tileset);
        for (const QJsonValue entity : defs[u"entities"].toArray()) entities_[entity[u"uid"].toInt()] = entity;
    }

    std::function<const maps::TileKind&(std::uint32_t)> kindsOf(const QJsonValue& uid) const {
        return [kinds = kinds_.value(uid.toInt(-1))](std::uint32_t number) -> const maps::TileKind& {
            static const maps::TileKind unknown;
            const auto found = kinds->find(number);
            return found == kinds->end() ? unknown : found->second;
        };
    }
    QJsonValue entity(const QJsonValue& uid) const { return entities_.value(uid.toInt(-1)); }

private:
    static Shared<Kinds> valuesOf(const QJsonValue& layer) {
        Kinds kinds;
        int place = 0;  // Before LDtk 0.8, a value was known by its place in the list.
        for (const QJsonValue value : layer[u"intGridValues"].toArray()) {
            maps::TileKind kind = kindCalled(value[u"identifier"].toString());
            if (const QColor color(value[u"color"].toString()); color.isValid()) kind.color = color.rgb();
            kinds[static_cast<std::uint32_t>(value[u"value"].toInt(++place))] = std::move(kind);
        }
        return Shared<Kinds>(std::move(kinds));
    }

    static Shared<Kinds> tagsOf(const QJsonValue& tileset) {
        Kinds kinds;
        for (const QJsonValue tag : tileset[u"enumTags"].toArray()) {
            const maps::TileKind tagged = kindCalled(tag[u"enumValueId"].toString());
            for (const QJsonValue id : tag[u"tileIds"].toArray()) {
                maps::TileKind& kind = kinds[static_cast<std::uint32_t>(id.toInt()) + 1];
                if (kind.isSolid != true) kind = tagged;
            }
        }
        return Shared<Kinds>(std::move(kinds));
    }

    QHash<int, Shared<Kinds>> kinds_;
    QHash<int, QJsonValue> entities_;
};

/// One IntGrid layer, or one of tiles.
struct GridLayer {
    QJsonObject json;

    [[noreturn]] void refuse(const QString& cause) const {
        throw maps::Refusal(Files::tr("layer `%1`: %2").arg(json[u"__identifier"].toString().left(100), cause));
    }

    QSize size() const {
        const QSize cells(json[u"__cWid"].toInt(), json[u"__cHei"].toInt());
        if (cells.isEmpty()) refuse(Files::tr("it needs a `__cWid` and a `__cHei` of 1 or more"));
        if (const auto fits = checkMazeSize(cells.width(), cells.height()); !fits)
            refuse(QString::fromStdString(fits.error().message));
        return cells;
    }
    qint64 count() const { return qint64{size().width()} * size().height(); }
    maps::TilePatch blank() const {
        return {{{}, size()}, std::vector<std::uint32_t>(static_cast<std::size_t>(count()))};
    }

    std::uint32_t number(const QJsonValue& value) const {
        if (value.toInt(-1) < 0) refuse(Files::tr("it holds something that is not a whole number from 0 up"));
        return static_cast<std::uint32_t>(value.toInt());
    }

    maps::TilePatch values() const {
        maps::TilePatch patch = blank();
        if (!json.contains(u"intGridCsv") || !json[u"intGrid"].toArray().isEmpty()) {
            // Before LDtk 0.8, only the filled cells were listed, with values from 0.
            for (const QJsonValue cell : json[u"intGrid"].toArray()) {
                const std::uint32_t place = number(cell[u"coordId"]);
                if (place >= patch.tiles.size()) refuse(Files::tr("its cell %1 lies outside it").arg(place));
                patch.tiles[place] = number(cell[u"v"]) + 1;
            }
            return patch;
        }
        const QJsonArray all = json[u"intGridCsv"].toArray();
        if (all.size() != count()) {
            refuse(Files::tr("it has %1 values for its %2 x %3 cells")
                       .arg(all.size())
                       .arg(patch.area.width())
                       .arg(patch.area.height()));
        }
        std::transform(all.begin(), all.end(), patch.tiles.begin(), [&](const QJsonValue& one) { return number(one); });
        return patch;
    }

    /// Their ids count from 0, so each is given the next number. Of a stack, a solid one counts.
    maps::TilePatch tiles(double tileSize, const std::function<const maps::TileKind&(std::uint32_t)>& kindOf) const {
        maps::TilePatch patch = blank();
        for (const QStringView list : {u"autoLayerTiles", u"gridTiles"}) {
            for (const QJsonValue tile : json[list].toArray()) {
                const auto along = [&](int axis) { return qFloor(pixels(tile[u"px"][axis]) / tileSize); };
                if (!patch.area.contains(along(0), along(1))) continue;
                const int place = along(1) * patch.area.width() + along(0);
                std::uint32_t& top = patch.tiles[static_cast<std::size_t>(place)];
                if (kindOf(top).isSolid != true) top = number(tile[u"t"].toInt()) + 1;
            }
        }
        return patch;
    }
};

maps::MapObject objectOf(const QJsonValue& entity, const maps::MapLayer& layer, const Definitions& defs) {
    // Before LDtk 0.8, only the definition had the size and the pivot.
    const QJsonValue def = defs.entity(entity[u"defUid"]);
    const QSizeF size(pixels(entity[u"width"], pixels(def[u"width"], layer.tileSize)),
                      pixels(entity[u"height"], pixels(def[u"height"], layer.tileSize)));
    const auto edge = [&](int axis, QStringView pivot, double length) {
        const double share = std::clamp(entity[u"__pivot"][axis].toDouble(def[pivot].toDouble()), 0.0, 1.0);
        return pixels(entity[u"px"][axis], pixels(entity[u"__grid"][axis]) * layer.tileSize) - share * length;
    };
    const QRectF box(layer.offset + QPointF(edge(0, u"pivotX", size.width()), edge(1, u"pivotY", size.height())), size);
    maps::MapObject object{.shape = box.isEmpty() ? maps::Shape::Spot : maps::Shape::Rectangle,
                           .points = {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()},
                           .type = entity[u"__identifier"].toString()};
    for (const QJsonValue field : entity[u"fieldInstances"].toArray()) {
        const QString name = field[u"__identifier"].toString();
        const QJsonValue value = field[u"__value"];
        if (!value.isNull()) object.properties.insert(name, value.toVariant());
        if (value.isString() && QStringList{"name", "id"}.contains(name, Qt::CaseInsensitive))
            object.name = value.toString();
    }
    object.isSolid = maps::solidityOf(object.properties);
    if (!object.isSolid) object.isSolid = maps::solidityOfThing(object.type);
    object.role = maps::roleOf(object, layer);
    // A `Slime` may have the tag `enemy`, and an `Item` the type `KeyA`.
    QVariantList words = entity[u"__tags"].toArray().toVariantList();
    if (maps::roleOf(maps::propertyNamed(object.properties, u"type").toString()) == maps::Role::Key) words << "key";
    for (const QVariant& word : words) {
        if (object.role == maps::Role::None) object.role = maps::roleOf(word.toString());
    }
    return object;
}

QPointF offsetOf(const QJsonValue& layer) {
    return {pixels(layer[u"__pxTotalOffsetX"], pixels(layer[u"pxOffsetX"])),
            pixels(layer[u"__pxTotalOffsetY"], pixels(layer[u"pxOffsetY"]))};
}

/// The cells follow the walls' IntGrid, so the part of its offset that is less than a cell moves everything else.
QPointF originOf(const QJsonArray& layers) {
    std::optional<QPointF> first;
    for (const QJsonValue layer : layers) {
        if (layer[u"__type"].toString() != u"IntGrid") continue;
        const double size = std::max(pixels(layer[u"__gridSize"]), 1.0);
        const QPointF origin(std::fmod(offsetOf(layer).x(), size), std::fmod(offsetOf(layer).y(), size));
        if (maps::solidityOfName(layer[u"__identifier"].toString()) == true) return origin;
        first = first.value_or(origin);
    }
    return first.value_or(QPointF());
}

maps::MapLayer layerOf(const QJsonObject& json, QPointF origin, const Definitions& defs) {
    const GridLayer grid{json};
    const QString name = json[u"__identifier"].toString().left(1000);
    maps::MapLayer layer{.path = name,
                         .isSolid = maps::solidityOfName(name),
                         .offset = offsetOf(json) - origin,
                         .tileSize = pixels(json[u"__gridSize"], 16),
                         .countTiles = [grid] { return grid.count(); }};
    if (layer.tileSize < 1) grid.refuse(Files::tr("it needs a `__gridSize` of 1 or more"));
    if (const QString type = json[u"__type"].toString(); type == u"Entities") {
        layer.holds = Holds::Objects;
        for (const QJsonValue entity : json[u"entityInstances"].toArray())
            layer.objects.push_back(objectOf(entity, layer, defs));
    } else if (type == u"IntGrid") {
        layer.holds = Holds::Values;
        layer.unpackTiles = [grid] { return std::vector{grid.values()}; };
        layer.kindOf = defs.kindsOf(json[u"layerDefUid"]);
    } else {
        layer.holds = Holds::Art;
        layer.kindOf = defs.kindsOf(json[u"__tilesetDefUid"]);
        layer.unpackTiles = [grid, size = layer.tileSize, kindOf = layer.kindOf] {
            return std::vector{grid.tiles(size, kindOf)};
        };
    }
    return layer;
}

}  // namespace

bool hasContent(const QJsonObject& level) {
    for (const QJsonValue layer : level[u"layerInstances"].toArray()) {
        for (const QStringView list : {u"intGrid", u"gridTiles", u"entityInstances"}) {
            if (!layer[list].toArray().isEmpty()) return true;
        }
        for (const QJsonValue value : layer[u"intGridCsv"].toArray()) {
            if (value.toInt() != 0) return true;
        }
    }
    return false;
}

maps::Map mapOf(const QJsonObject& level, const QJsonObject& defs) {
    const Definitions definitions(defs);
    maps::Map map{.emptySymbol = "0"};
    QSizeF extent(0, 0);
    const QJsonArray layers = level[u"layerInstances"].toArray();
    const QPointF origin = originOf(layers);
    for (const QJsonValue json : layers) {
        const maps::MapLayer& layer = map.layers.emplace_back(layerOf(json.toObject(), origin, definitions));
        extent = extent.expandedTo(QSizeF(pixels(json[u"__cWid"]), pixels(json[u"__cHei"])) * layer.tileSize);
        map.tileSize = layer.tileSize;
    }
    map.size = QSizeF(pixels(level[u"pxWid"], extent.width()), pixels(level[u"pxHei"], extent.height()));
    return map;
}

}  // namespace mazewright::ldtk
