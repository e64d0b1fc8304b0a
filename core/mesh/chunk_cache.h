#pragma once

#include <map>

#include "core/level/patch.h"

namespace mazewright {

/// Keeps something built for each chunk in use, and builds it again only where an edit lands.
template <class Built>
class ChunkCache {
public:
    void forget(const Damage& damage) {
        if (damage.wholeMaze) built_.clear();
        for (const Chunk chunk : damage.chunks) built_.erase(chunk);
    }

    /// Calls `build(chunk)` for the missing chunks of these cells. Others go once they are more than a chunk away,
    /// so that pacing along a border builds nothing twice.
    template <class Build>
    void cover(const CellRange& cells, Build build) {
        const Chunk first = chunkOf(cells.first);
        const Chunk last = chunkOf(cells.last);
        std::erase_if(built_, [&](const auto& entry) {
            const Chunk chunk = entry.first;
            return chunk.column < first.column - 1 || chunk.column > last.column + 1 || chunk.row < first.row - 1 ||
                   chunk.row > last.row + 1;
        });
        forEachChunk(cells, [&](Chunk chunk) {
            if (!built_.contains(chunk)) built_.emplace(chunk, build(chunk));
        });
    }

    const std::map<Chunk, Built>& built() const { return built_; }
    std::map<Chunk, Built>& built() { return built_; }

private:
    std::map<Chunk, Built> built_;
};

}  // namespace mazewright
