#pragma once

#include "core/exchange/import/tiled/tilesets.h"

namespace mazewright::tiled {

/// Reads objects, with what they take from their templates and tiles.
class ObjectReader {
public:
    /// `tile` is the size of the map's tiles in pixels.
    ObjectReader(const Node& map, const std::filesystem::path& folder, QSizeF tile, Library& library)
        : map_(map), folder_(folder), tile_(tile), library_(library) {}

    /// In tiles.
    maps::MapObject read(const Node& object, const maps::MapLayer& layer);

private:
    void spend(qsizetype parts, int line);

    const Node& map_;
    const std::filesystem::path& folder_;
    QSizeF tile_;
    Library& library_;
    qsizetype parts_ = 0;
};

}  // namespace mazewright::tiled
