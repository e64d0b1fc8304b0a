#pragma once

#include <filesystem>
#include <map>

#include <QPolygonF>

#include "core/exchange/import/tiled/layers.h"

namespace mazewright::tiled {

enum class Role { None, Start, Target, Exit };

struct MapObject {
    Role role = Role::None;
    bool isRectangle = false;
    QPolygonF corners;  ///< In tiles, clockwise from its own top left. All four are the same for a point.
    int line = 0;

    QPointF centre() const { return (corners[0] + corners[2]) / 2; }
};

/// Reads objects, with what they take from templates and tilesets where those files are present.
class ObjectReader {
public:
    ObjectReader(const Node& map, std::filesystem::path folder);

    MapObject read(const Node& object, const MapLayer& layer);
    const QStringList& missingTemplates() const { return missingTemplates_; }

private:
    /// Null if it cannot be read.
    const Node* fileAt(const std::filesystem::path& path);
    /// Fills in the class and the alignment that a tile object has from its tile.
    void inheritFromTile(Node& object, const Node& holder, const std::filesystem::path& folder);

    const Node& map_;
    std::filesystem::path folder_;
    QSizeF tile_;
    std::map<std::filesystem::path, std::optional<Node>> files_;
    std::map<std::pair<const Node*, std::uint32_t>, QMap<QString, QString>> tileAttributes_;
    QStringList missingTemplates_;
};

}  // namespace mazewright::tiled
