#include <QRegularExpression>

#include "core/exchange/import/importers.h"
#include "core/exchange/import/tiled/objects.h"
#include "core/exchange/import/tiled/tile_data.h"
#include "core/exchange/messages.h"

namespace mazewright {
namespace tiled {
namespace {

Node parseMapFile(const ImportFile& file) {
    Node map = QStringView(file.text).trimmed().startsWith(u'{') ? parseJson(file.text.toUtf8()) : parseXml(file.bytes);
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
    return map;
}

/// Pixels.
QSizeF tileSizeOf(const Node& map) {
    const QSizeF size(map.number("tilewidth"), map.number("tileheight"));
    if (size.width() >= 1 && size.height() >= 1) return size;
    throw Refusal(Files::tr("the map needs a `tilewidth` and a `tileheight` of 1 or more"), map.line);
}

std::optional<bool> solidityOfLayer(const Node& layer, std::optional<bool> ofGroup) {
    for (const std::optional<bool> said : {maps::solidityOf(layer.properties), maps::solidityOfName(layer["class"]),
                                           maps::solidityOfName(layer["name"])}) {
        if (said) return said;
    }
    return ofGroup;
}

/// Its map measures in tiles, and reads them from here.
class MapReader {
public:
    MapReader(const Node& root, const std::filesystem::path& folder)
        : root_(root), folder_(folder), tile_(tileSizeOf(root)), objects_(root, folder, tile_, library_) {}

    maps::Map read() {
        maps::Map map{.line = root_.line};
        if (root_["infinite"] != u"1") map.size = QSizeF(root_.wholeNumber("width"), root_.wholeNumber("height"));
        library_.open(root_, folder_);
        addLayers(root_, {}, map.layers);
        if (library_.missingFiles().isEmpty()) return map;
        map.warnings.push_back(diagnostic(Files::tr("tilesets or templates cannot be read, so the collisions, classes "
                                                    "and sizes that they give are missing: %1")
                                              .arg(listed(library_.missingFiles()))));
        return map;
    }

private:
    /// In the order of the file, out of their groups.
    void addLayers(const Node& parent, const maps::MapLayer& group, std::vector<maps::MapLayer>& all) {
        constexpr qsizetype kLongestPath = 1000;  // Each layer holds a copy of its groups' names.
        for (const Node& node : parent.children) {
            if (node.tag != u"layer" && node.tag != u"objectgroup" && node.tag != u"group") continue;
            const QPointF shift(node.number("offsetx") / tile_.width(), node.number("offsety") / tile_.height());
            maps::MapLayer layer{.path = (group.path + node["name"].left(kLongestPath)).left(kLongestPath),
                                 .isSolid = solidityOfLayer(node, group.isSolid),
                                 .offset = group.offset + shift};
            if (node.tag == u"group") {
                layer.path += '/';
                addLayers(node, layer, all);
                continue;
            }
            node.tag == u"layer" ? addTiles(node, layer) : addObjects(node, layer);
            all.push_back(std::move(layer));
        }
    }

    void addTiles(const Node& node, maps::MapLayer& layer) {
        layer.countTiles = [this, &node, path = layer.path] { return countTiles(root_, node, path); };
        layer.unpackTiles = [this, &node, path = layer.path] { return unpackTiles(root_, node, path); };
        layer.kindOf = [this](std::uint32_t gid) -> const maps::TileKind& {
            return library_.tileOf(root_, folder_, gid).kind;
        };
    }

    void addObjects(const Node& node, maps::MapLayer& layer) {
        layer.holds = maps::MapLayer::Holds::Objects;
        for (const Node& object : node.children) {
            if (object.tag == u"object") layer.objects.push_back(objects_.read(object, layer));
        }
    }

    const Node& root_;
    const std::filesystem::path& folder_;
    QSizeF tile_;
    Library library_;
    ObjectReader objects_;
};

}  // namespace
}  // namespace tiled

bool isTiled(const ImportFile& file) {
    static const QRegularExpression xmlRoot(
        R"(\A(?>\s++|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*+(?:\[.*?\])?\s*>)*+<(map|tileset|template)[\s/>])",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression ownKey(
        R"re("(tiledversion|compressionlevel|firstgid)"\s*:|"type"\s*:\s*"(tilelayer|objectgroup|template|tileset)")re"
        R"(|"orientation"\s*:\s*"orthogonal")");
    static const QRegularExpression levelKey(R"(mazewright"?\s*:)", QRegularExpression::CaseInsensitiveOption);
    if (!QStringView(file.text).trimmed().startsWith(u'{')) return file.head().contains(xmlRoot);
    const bool hasTiles = file.text.contains(u"\"tilewidth\"") &&
                          (file.text.contains(u"\"layers\"") || file.text.contains(u"\"tilecount\""));
    return (hasTiles || file.text.contains(ownKey)) && !file.text.contains(levelKey);
}

Result<MazeDraft> draftTiled(const ImportFile& file, ImportChoices& choices) {
    try {
        const tiled::Node root = tiled::parseMapFile(file);
        tiled::MapReader reader(root, file.folder);
        return maps::draftMap(reader.read(), file, choices);
    } catch (const maps::Refusal& refused) {
        return failure(refused.cause);
    }
}

}  // namespace mazewright
