#include "core/exchange/import/tiled/objects.h"

#include <QTransform>

#include "core/exchange/import/map/map_things.h"
#include "core/exchange/import/tiled/outlines.h"
#include "core/exchange/messages.h"

namespace mazewright::tiled {
namespace {

std::uint32_t gidOf(const Node& object) { return static_cast<std::uint32_t>(std::abs(object.number("gid"))); }

/// The part of a tile object that is in the way: its collision shapes if it has any, or else all of it.
Outline tileOutline(const Node& object, const Tile& tile, QSizeF otherwise) {
    constexpr std::uint32_t kFlippedAcross = 1U << 31U;
    constexpr std::uint32_t kFlippedDown = 1U << 30U;
    const QSizeF natural = tile.size.isEmpty() ? otherwise : tile.size.expandedTo({1, 1});
    // Old versions give a tile object that is not stretched no size, or a size of 0.
    QSizeF size(object.number("width"), object.number("height"));
    if (size.isEmpty()) size = natural;
    QRectF body = tile.body.isEmpty() ? QRectF({}, natural) : tile.body;
    if ((gidOf(object) & kFlippedAcross) != 0) body.moveLeft(natural.width() - body.right());
    if ((gidOf(object) & kFlippedDown) != 0) body.moveTop(natural.height() - body.bottom());
    body.translate(tile.offset - QPointF(tile.anchor.x() * natural.width(), tile.anchor.y() * natural.height()));
    return rectangleOutline(
        QTransform::fromScale(size.width() / natural.width(), size.height() / natural.height()).mapRect(body));
}

/// What a copy of it costs, in units of about a number.
qsizetype weightOf(const QVariant& value) {
    qsizetype weight = 1 + (value.typeId() == QMetaType::QString ? value.toString().size() / 16 : 0);
    const QVariantMap members = value.toMap();
    for (auto member = members.begin(); member != members.end(); ++member)
        weight += member.key().size() / 16 + weightOf(*member);
    if (value.typeId() != QMetaType::QVariantList) return weight;
    for (const QVariant& item : value.toList()) weight += weightOf(item);
    return weight;
}

}  // namespace

/// A small map can use a large template many times.
void ObjectReader::spend(qsizetype parts, int line) {
    constexpr qsizetype kMostParts = 4'000'000;
    if ((parts_ += parts) <= kMostParts) return;
    throw Refusal(Files::tr("the objects have too many points and properties; the limit is about 4,000,000"), line);
}

maps::MapObject ObjectReader::read(const Node& object, const maps::MapLayer& layer) {
    const QString name = object["template"];
    const Node* file = name.isEmpty() ? nullptr : library_.fileAt(folder_, name);
    const Node* model = file == nullptr ? nullptr : file->child(u"object");
    Node whole{.tag = object.tag, .line = object.line};
    const Node* shape = nullptr;
    const Tile* tile = nullptr;
    for (const Node* part : {model, &object}) {
        if (part == nullptr) continue;
        whole.attributes.insert(part->attributes);
        whole.properties.insert(part->properties);
        if (!part->className().isEmpty()) whole.attributes["class"] = part->className();
        if (const Node* own = shapeNodeOf(*part)) shape = own;
        if (!part->attributes.contains("gid")) continue;
        tile = part == model
                   ? &library_.tileOf(*file, (folder_ / name.toStdU16String()).parent_path(), tileOf(gidOf(*part)))
                   : &library_.tileOf(map_, folder_, tileOf(gidOf(*part)));
    }

    const Outline outline = tile == nullptr ? outlineOf(whole, shape) : tileOutline(whole, *tile, tile_);
    maps::MapObject read{.shape = outline.shape, .name = whole["name"], .type = whole.className(), .line = object.line};
    const QTransform toTiles =
        QTransform::fromTranslate(layer.offset.x(), layer.offset.y()).scale(1 / tile_.width(), 1 / tile_.height());
    read.points = toTiles.map(placed(whole, outline.points));
    read.isSolid = maps::solidityOf(whole.properties);
    if (!read.isSolid) read.isSolid = maps::solidityOfThing(read.type.isEmpty() ? read.name : read.type);
    if (tile != nullptr) {
        if (read.type.isEmpty()) read.type = tile->kind.label;
        // On a solid layer a tile is often just a marker, whatever it says of itself.
        if (!read.isSolid && layer.isSolid != true) read.isSolid = tile->kind.isSolid;
        read.properties = tile->properties;
    }
    read.properties.insert(whole.properties);
    read.role = maps::roleOf(read, layer);
    spend((shape == nullptr ? 0 : (*shape)["points"].size() / 4) + weightOf(read.properties), object.line);
    return read;
}

}  // namespace mazewright::tiled
