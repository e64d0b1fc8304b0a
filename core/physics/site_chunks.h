#pragma once

#include "core/level/chunk.h"
#include "core/level/solid.h"
#include "core/physics/bounds_tree.h"

namespace mazewright {

/// The walls, blocks and floors of one chunk, on all storeys. Level ground is a plane, and is left out.
struct SiteChunk {
    struct Entry {
        Site site;
        Solid solid;
    };

    std::vector<Entry> entries;
    BoundsTree tree;  ///< Over `entries`.
};

/// A maze's chunks, each built when it is first asked for.
class SiteChunks {
public:
    explicit SiteChunks(const Maze& maze);

    /// Good until the next call.
    const SiteChunk& at(const Maze& maze, Chunk chunk);
    void drop(Chunk chunk);
    std::size_t builtCount() const;

private:
    std::size_t slotOf(Chunk chunk) const;

    Chunk last_;
    std::vector<std::unique_ptr<SiteChunk>> slots_;
    std::size_t builtSites_ = 0;
};

}  // namespace mazewright
