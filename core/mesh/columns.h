#pragma once

#include "core/mesh/chunk_cache.h"
#include "core/mesh/surfaces.h"
#include "core/mesh/tiles.h"

namespace mazewright {

/// What is drawn of a maze, as far as it matters to what hides what.
struct Opacity {
    MeshOptions mesh;
    int storeys = 1;            ///< Those above are cut away.
    bool ceilingsHide = false;  ///< Not while roofs are off.
    bool operator==(const Opacity&) const = default;
};

/// Whether floors are opaque. One of glass lets the eye into the slabs beside it, so then none counts.
bool floorsHide(const Maze& maze, const MeshOptions& options);

/// A cell through all its storeys.
struct Column {
    std::vector<HeightRange> gaps;       ///< Between its opaque floors, blocks and ceilings, from the bottom up.
    std::vector<HeightRange> northWall;  ///< What is opaque on that edge, likewise.
    std::vector<HeightRange> westWall;
    /// What surfacesOf() takes for it, and the heights between which each of those is drawn.
    std::vector<std::pair<Site, HeightRange>> parts;
};

/// Works out the columns of a maze when they are first asked for.
class Columns {
public:
    void forget(const Damage& damage) { chunks_.forget(damage); }
    /// Call it before at(), for the cells that will be asked for. Those far from them are dropped.
    void cover(const Maze& maze, const CellRange& cells, const Opacity& opacity);
    /// Any cell outside the maze has one too.
    const Column& at(const Maze& maze, Cell cell);

private:
    Opacity opacity_;
    bool floorsHide_ = true;
    Column outside_;
    ChunkCache<std::vector<std::optional<Column>>> chunks_;
};

}  // namespace mazewright
