#pragma once

#include <map>
#include <unordered_map>

#include "core/exchange/import/tiled/tiled_node.h"

namespace mazewright::tiled {

struct Tile {
    maps::TileKind kind = {};
    QVariantMap properties = {};
    QSizeF size = {0, 0};  ///< Pixels, like the next. Empty if it is not known.
    QRectF body = {};      ///< Round its collision shapes, from its top left.
    QPointF offset = {};
    QPointF anchor{0, 1};  ///< Where an object's position lies on it, as shares of its width and height.
};

/// The tilesets and templates of one map. The map opens without those that cannot be read.
class Library {
public:
    /// Null if it cannot be read.
    const Node* fileAt(const std::filesystem::path& folder, const QString& name);
    /// Of a map or template in a folder, by a global id without its flags.
    const Tile& tileOf(const Node& holder, const std::filesystem::path& folder, std::uint32_t gid);
    /// Reads all tilesets that a map or template names.
    void open(const Node& holder, const std::filesystem::path& folder);

    const QStringList& missingFiles() const { return missing_; }

private:
    struct Tileset {
        Tile usual;
        std::unordered_map<std::uint32_t, Tile> tiles;  ///< Those of which it says more.
    };

    const Tileset& tilesetOf(const Node* node);

    std::map<std::filesystem::path, std::optional<Node>> files_;
    std::map<const Node*, Tileset> tilesets_;
    std::map<const Node*, std::map<std::uint32_t, const Tileset*>> byFirstId_;  ///< For each holder.
    Tile unknown_;
    QStringList missing_;
};

}  // namespace mazewright::tiled
