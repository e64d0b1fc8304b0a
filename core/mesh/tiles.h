#pragma once

#include "core/level/cells.h"
#include "core/level/ground.h"
#include "core/level/patch.h"

namespace mazewright {

/// A square of a quadtree over a maze. The smallest are its chunks.
struct Tile {
    Cell first;
    int side = kChunkSide;  ///< Cells.

    /// The one that holds all of a maze, with the row and column of its rims.
    static Tile round(const Maze& maze);
    static Tile of(Chunk chunk) { return {chunk.cells().first}; }
    bool isChunk() const { return side == kChunkSide; }
    std::array<Tile, 4> quarters() const;
    /// Those that hold any of the maze's sites. There may be none.
    CellRange cells(const Maze& maze, int storey = 0) const;
    /// Holds all that is drawn for it.
    Area area(const Maze& maze) const;
    /// Whether an edit lands within so many cells of it.
    bool isTouchedBy(const Damage& damage, int reach = 0) const;

    auto operator<=>(const Tile&) const = default;
};

/// Knows between which heights each storey of a tile is drawn.
class TileHeights {
public:
    void forget(const Damage& damage);
    HeightRange of(const Maze& maze, const Tile& tile, int storey);
    /// The same for so many storeys together, from the ground up.
    HeightRange upTo(const Maze& maze, const Tile& tile, int storeys);

private:
    std::map<std::pair<Tile, int>, HeightRange> known_;
};

/// Metres for each mark, as Maze::heightOf() gives them.
class MarkHeights {
public:
    explicit MarkHeights(const Maze& maze);
    double operator[](Mark mark) const { return heights_[static_cast<unsigned char>(mark)]; }

private:
    std::array<double, 256> heights_{};
};

inline HeightRange joined(HeightRange one, HeightRange other) {
    return {std::min(one.low, other.low), std::max(one.high, other.high)};
}

}  // namespace mazewright
