#include "core/exchange/import/tiled/objects.h"

#include <QFile>
#include <QFileInfo>
#include <QHash>
#include <QTransform>

#include "core/yaml/source_text.h"

namespace mazewright::tiled {
namespace {

/// Tiled 1.9 calls it `class`; earlier and later versions `type`.
QString classOf(const Node& node) { return node["class"].isEmpty() ? node["type"] : node["class"]; }

Role roleOf(const Node& object) {
    static const QHash<QString, Role> roles{{"spawn", Role::Start},   {"start", Role::Start}, {"player", Role::Start},
                                            {"target", Role::Target}, {"exit", Role::Exit},   {"goal", Role::Exit}};
    return roles.value(classOf(object).trimmed().toLower(), roles.value(object["name"].trimmed().toLower()));
}

/// Where an object's position lies on it, as shares of its width and height.
QPointF anchorOf(const Node& object) {
    if (!object.attributes.contains("gid")) return {0, 0};
    const QString alignment = object["objectalignment"];
    if (alignment.isEmpty() || alignment == u"unspecified") return {0, 1};
    const auto share = [](bool isFirst, bool isLast) { return isFirst ? 0 : (isLast ? 1 : 0.5); };
    return {share(alignment.endsWith(u"left"), alignment.endsWith(u"right")),
            share(alignment.startsWith(u"top"), alignment.startsWith(u"bottom"))};
}

const Node* shapeOf(const Node& object) {
    for (const QStringView shape : {u"ellipse", u"point", u"capsule", u"polygon", u"polyline", u"text"}) {
        if (const Node* found = object.child(shape)) return found;
    }
    return nullptr;
}

}  // namespace

ObjectReader::ObjectReader(const Node& map, std::filesystem::path folder)
    : map_(map), folder_(std::move(folder)), tile_(tileSizeOf(map)) {}

const Node* ObjectReader::fileAt(const std::filesystem::path& path) {
    const auto [entry, isNew] = files_.try_emplace(path.lexically_normal());
    std::optional<Node>& node = entry->second;
    if (QFile file(path); isNew && QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly)) {
        const QByteArray bytes = file.read(std::min<qint64>(file.size(), kMaxFileBytes));
        try {
            node = bytes.left(16).contains('{') ? parseJson(bytes) : parseXml(bytes);
        } catch (const Refusal&) {
            return nullptr;  // The map opens without it, as if it were missing.
        }
    }
    return node ? &*node : nullptr;
}

void ObjectReader::inheritFromTile(Node& object, const Node& holder, const std::filesystem::path& folder) {
    const std::uint32_t gid = tileOf(static_cast<std::uint32_t>(std::abs(object.number("gid"))));
    const auto [known, isNew] = tileAttributes_.try_emplace({&holder, gid});
    const Node* tileset = nullptr;
    for (std::size_t index = 0; isNew && index < holder.children.size(); ++index) {
        const Node& node = holder.children[index];
        if (node.tag == u"tileset" && node.number("firstgid") <= gid) tileset = &node;
    }
    const double id = tileset == nullptr ? 0 : gid - tileset->number("firstgid");
    if (tileset != nullptr && tileset->attributes.contains("source")) {
        tileset = fileAt(folder / (*tileset)["source"].toStdString());
    }
    if (tileset != nullptr) {
        known->second["objectalignment"] = (*tileset)["objectalignment"];
        for (const Node& tile : tileset->children) {
            if (tile.tag == u"tile" && tile["id"].toDouble() == id) known->second["class"] = classOf(tile);
        }
    }
    object.attributes["objectalignment"] = known->second.value("objectalignment");
    if (classOf(object).isEmpty()) object.attributes["class"] = known->second.value("class");
}

MapObject ObjectReader::read(const Node& object, const MapLayer& layer) {
    Node whole{.tag = object.tag, .attributes = object.attributes, .line = object.line};
    const Node* shape = shapeOf(object);
    if (const QString name = object["template"]; !name.isEmpty()) {
        const std::filesystem::path path = folder_ / name.toStdString();
        const bool isNew = !files_.contains(path.lexically_normal());
        const Node* file = fileAt(path);
        if (const Node* model = file == nullptr ? nullptr : file->child(u"object")) {
            whole.attributes = model->attributes;
            if (!classOf(object).isEmpty()) whole.attributes.remove("class");
            whole.attributes.insert(object.attributes);
            if (shape == nullptr) shape = shapeOf(*model);
            if (model->attributes.contains("gid") && !object.attributes.contains("gid")) {
                inheritFromTile(whole, *file, path.parent_path());
            }
        } else if (isNew) {
            missingTemplates_ << name;
        }
    }
    if (object.attributes.contains("gid")) inheritFromTile(whole, map_, folder_);

    // Old versions give a tile object that is not stretched no size, or a size of 0.
    QSizeF size(whole.number("width"), whole.number("height"));
    if (size.isEmpty() && whole.attributes.contains("gid")) size = tile_;
    const QPointF anchor = anchorOf(whole);
    const QRectF local(QPointF(-anchor.x() * size.width(), -anchor.y() * size.height()), size);
    const QTransform toTiles = QTransform::fromTranslate(layer.offset.x(), layer.offset.y())
                                   .scale(1 / tile_.width(), 1 / tile_.height())
                                   .translate(whole.number("x"), whole.number("y"))
                                   .rotate(whole.number("rotation"));
    const QPolygonF corners{local.topLeft(), local.topRight(), local.bottomRight(), local.bottomLeft()};
    return {roleOf(whole), shape == nullptr && !size.isEmpty(), toTiles.map(corners), object.line};
}

}  // namespace mazewright::tiled
