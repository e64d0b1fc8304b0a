#include "core/exchange/import/tiled/tilesets.h"

#include "core/exchange/import/map/map_files.h"
#include "core/exchange/import/tiled/outlines.h"

namespace mazewright::tiled {
namespace {

QPointF anchorOf(const QString& alignment) {
    if (alignment.isEmpty() || alignment == u"unspecified") return {0, 1};
    const auto share = [](bool isFirst, bool isLast) { return isFirst ? 0 : (isLast ? 1 : 0.5); };
    return {share(alignment.endsWith(u"left"), alignment.endsWith(u"right")),
            share(alignment.startsWith(u"top"), alignment.startsWith(u"bottom"))};
}

Tile usualTileOf(const Node& tileset) {
    Tile tile{.size = {tileset.number("tilewidth"), tileset.number("tileheight")},
              .anchor = anchorOf(tileset["objectalignment"])};
    if (const Node* offset = tileset.child(u"tileoffset")) tile.offset = {offset->number("x"), offset->number("y")};
    tile.kind.seemsSolid = maps::solidityOfThing(tileset["name"]);
    return tile;
}

void readCollisionShapes(const Node& group, Tile& tile) {
    double covered = 0;  // Square pixels.
    bool hasShape = false;
    for (const Node& object : group.children) {
        const Outline outline = outlineOf(object, shapeNodeOf(object));
        const bool isSpot = outline.shape == maps::Shape::Spot && object["template"].isEmpty();
        if (object.tag != u"object" || isSpot || maps::solidityOf(object.properties) == false) continue;
        const QRectF bounds = placed(object, outline.points).boundingRect();
        hasShape = true;
        tile.body |= bounds;
        covered += bounds.width() * bounds.height();
    }
    if (!hasShape || tile.kind.isSolid) return;
    tile.kind.isSolid = true;
    tile.kind.isSlight = 2 * covered < tile.size.width() * tile.size.height();
}

Tile readTile(const Node& node, Tile tile) {
    maps::TileKind& kind = tile.kind;
    tile.properties = node.properties;
    kind.label = node.className().left(100);
    kind.role = maps::roleOf(kind.label);
    kind.isSolid = maps::solidityOf(node.properties);
    if (!kind.isSolid) kind.isSolid = maps::solidityOfName(kind.label);

    // In a collection of images, each tile has its own.
    const Node* image = node.child(u"image");
    const QSizeF whole = image == nullptr ? QSizeF(node.number("imagewidth"), node.number("imageheight"))
                                          : QSizeF(image->number("width"), image->number("height"));
    const QSizeF size(node.number("width", whole.width()), node.number("height", whole.height()));
    if (!size.isEmpty()) tile.size = size;
    const QString picture = (image == nullptr ? node["image"] : (*image)["source"]).section('/', -1);
    if (maps::solidityOfName(picture) == true) kind.seemsSolid = true;
    if (const std::optional<bool> likely = maps::likelySolidity(kind.label)) kind.seemsSolid = likely;

    if (const Node* shapes = node.child(u"objectgroup")) readCollisionShapes(*shapes, tile);
    return tile;
}

}  // namespace

const Node* Library::fileAt(const std::filesystem::path& folder, const QString& name) {
    const std::filesystem::path path = folder / QString(name).replace('\\', '/').toStdU16String();
    const auto [entry, isNew] = files_.try_emplace(path.lexically_normal());
    std::optional<Node>& node = entry->second;
    if (const std::optional<QByteArray> bytes = isNew ? maps::readNamedFile(path) : std::nullopt) {
        try {
            node = bytes->left(16).contains('{') ? parseJson(*bytes) : parseXml(*bytes);
        } catch (const Refusal&) {
            node.reset();  // As if it were missing.
        }
    }
    if (isNew && !node) missing_ << name;
    return node ? &*node : nullptr;
}

const Library::Tileset& Library::tilesetOf(const Node* node) {
    const auto [entry, isNew] = tilesets_.try_emplace(node);
    Tileset& tileset = entry->second;
    if (!isNew || node == nullptr) return tileset;
    tileset.usual = usualTileOf(*node);
    for (const Node& tile : node->children) {
        if (tile.tag == u"tile") tileset.tiles[tile["id"].toUInt()] = readTile(tile, tileset.usual);
    }
    return tileset;
}

void Library::open(const Node& holder, const std::filesystem::path& folder) {
    const auto [entry, isNew] = byFirstId_.try_emplace(&holder);
    if (!isNew) return;
    for (const Node& node : holder.children) {
        if (node.tag != u"tileset") continue;
        const Node* tileset = node["source"].isEmpty() ? &node : fileAt(folder, node["source"]);
        entry->second[static_cast<std::uint32_t>(std::abs(node.number("firstgid", 1)))] = &tilesetOf(tileset);
    }
}

const Tile& Library::tileOf(const Node& holder, const std::filesystem::path& folder, std::uint32_t gid) {
    open(holder, folder);
    const auto& tilesets = byFirstId_[&holder];
    const auto after = tilesets.upper_bound(gid);
    if (after == tilesets.begin()) return unknown_;
    const auto& [first, tileset] = *std::prev(after);
    const auto found = tileset->tiles.find(gid - first);
    return found == tileset->tiles.end() ? tileset->usual : found->second;
}

}  // namespace mazewright::tiled
