#include <QJsonArray>
#include <QLocale>

#include "core/exchange/import/map/map_files.h"
#include "core/exchange/import/tiled/tiled_node.h"
#include "core/exchange/messages.h"
#include "core/level/maze.h"
#include "core/yaml/text_scan.h"

namespace mazewright::tiled {
namespace {

/// The tag in TMX of the items of a list. Empty for a list that is passed over.
QString itemTagOf(QAnyStringView key) {
    if (key == "layers") return "layer";
    if (key == "chunks") return "chunk";
    if (key == "objects") return "object";
    if (key == "tilesets") return "tileset";
    return key == "tiles" ? "tile" : QString();
}

/// Qt parses the whole file before any of it can be looked at, so what is far too large is found by its signs.
void refuseOversizedJson(const QByteArray& utf8) {
    const TextScan scan{{utf8.constData(), static_cast<std::size_t>(utf8.size())}};
    ElementBudget budget;
    std::vector<bool> holdsElements;  // For each open bracket or brace.
    std::string_view key;
    int commas = 0;
    for (std::size_t offset = 0; offset < scan.text.size(); ++offset) {
        const char letter = scan.text[offset];
        if (letter == '"') {
            const std::size_t end = std::min(scan.quoteEnd(offset), scan.text.size());
            key = scan.between(offset + 1, end - 1);
            offset = end - 1;
        } else if (letter == '[' || letter == '{') {
            const bool isElement = !holdsElements.empty() && holdsElements.back();
            if (isElement) budget.spend(holdsElements.size() / 2, 0);
            if (!isElement) ElementBudget().spend(holdsElements.size() / 2, 0);
            holdsElements.push_back(letter == '[' && !itemTagOf(std::exchange(key, {})).isEmpty());
        } else if ((letter == ']' || letter == '}') && !holdsElements.empty()) {
            holdsElements.pop_back();
        }
        if (letter == '"' || letter == ']') commas = 0;
        if (letter == ',' && ++commas >= kMaxMazeSide * kMaxMazeSide) {
            maps::refuseJsonAt(utf8, static_cast<qsizetype>(offset),
                               Files::tr("this layer is larger than the limit of %1 x %1 cells").arg(kMaxMazeSide));
        }
    }
}

/// A list of names and values, or before Tiled 1.2 an object.
QVariantMap propertiesOf(const QJsonValue& value) {
    QVariantMap all = value.toObject().toVariantMap();
    for (const QJsonValueRef item : value.toArray())
        all.insert(item.toObject()[u"name"].toString(), item.toObject().value(u"value").toVariant());
    return all;
}

QString textOfNumber(const QJsonValue& value) {
    return QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
}

/// As TMX has them.
QString pointsText(const QJsonValue& points) {
    QString text;
    for (const QJsonValue point : points.toArray())
        text += textOfNumber(point[u"x"]) + ',' + textOfNumber(point[u"y"]) + ' ';
    return text;
}

class JsonConverter {
public:
    Node convert(const QJsonObject& object, const QString& tag, std::size_t depth) {
        budget_.spend(depth, 0);
        Node node{tag};
        for (auto member = object.begin(); member != object.end(); ++member) {
            const QJsonValue value = member.value();
            if (value.isString()) node.attributes.insert(member.key(), value.toString());
            if (value.isBool()) node.attributes.insert(member.key(), value.toBool() ? "1" : "0");
            if (value.isDouble()) node.attributes.insert(member.key(), textOfNumber(value));
            addChildren(node, member.key(), value, depth + 1);
        }
        if (tag == u"layer") gatherData(node);
        if (tag == u"tileset") addOldTiles(node, object, depth + 1);
        return node;
    }

private:
    void addChildren(Node& node, const QString& key, const QJsonValue& value, std::size_t depth) {
        static const QStringList shapes{"ellipse", "point", "capsule", "polygon", "polyline", "text"};
        if (key == u"data") {
            takeTiles(node, value);
        } else if (key == u"properties") {
            node.properties = propertiesOf(value);
        } else if (const QString itemTag = itemTagOf(key); !itemTag.isEmpty()) {
            for (const QJsonValueRef item : value.toArray()) {
                const QString type = key == u"layers" ? item.toObject()[u"type"].toString() : QString();
                const QString tag = type.isEmpty() || type == u"tilelayer" ? itemTag : type;
                node.children.push_back(convert(item.toObject(), tag, depth));
            }
        } else if (value.isObject() && (node.tag == u"template" || key == u"objectgroup" || key == u"tileoffset")) {
            node.children.push_back(convert(value.toObject(), key, depth));
        } else if (shapes.contains(key) && value.toBool(true)) {
            node.children.push_back({key, {{"points", pointsText(value)}}});
        }
    }

    /// Before Tiled 1.2, a tileset held its tiles and their properties in two objects, by id.
    void addOldTiles(Node& tileset, const QJsonObject& object, std::size_t depth) {
        const QJsonObject tiles = object[u"tiles"].toObject();
        const QJsonObject properties = object[u"tileproperties"].toObject();
        QStringList ids = tiles.keys() + properties.keys();
        ids.removeDuplicates();
        for (const QString& id : ids) {
            Node& tile = tileset.children.emplace_back(convert(tiles[id].toObject(), "tile", depth));
            tile.attributes["id"] = id;
            tile.properties = propertiesOf(properties[id]);
        }
    }

    static void takeTiles(Node& node, const QJsonValue& value) {
        node.text = value.toString();
        for (const QJsonValueRef item : value.toArray()) {
            const qint64 gid = item.toInteger(-1);
            if (gid < 0 || gid > 0xffffffff) {
                throw Refusal(Files::tr("item %1 of a layer's `data` is not a tile's id").arg(node.tiles.size() + 1));
            }
            node.tiles.push_back(tileOf(static_cast<std::uint32_t>(gid)));
        }
    }

    /// In TMX, a layer's tiles and chunks stand in an element of their own.
    static void gatherData(Node& layer) {
        Node data{.tag = "data",
                  .attributes = {{"encoding", layer["encoding"]}, {"compression", layer["compression"]}},
                  .children = std::exchange(layer.children, {}),
                  .text = std::exchange(layer.text, {}),
                  .tiles = std::exchange(layer.tiles, {})};
        layer.children.push_back(std::move(data));
    }

    ElementBudget budget_;
};

}  // namespace

Node parseJson(const QByteArray& utf8) {
    refuseOversizedJson(utf8);
    const QJsonObject root = maps::parseJsonObject(utf8);
    // Files from before Tiled 1.0 have no type.
    return JsonConverter().convert(root, root[u"type"].toString(root.contains(u"layers") ? "map" : "tileset"), 0);
}

}  // namespace mazewright::tiled
