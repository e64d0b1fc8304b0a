#pragma once

#include "core/level/maze.h"

namespace mazewright {

constexpr int kChunkSide = 16;  ///< Cells.

/// A square of cells whose collision shapes and meshes are built together, when first needed.
struct Chunk {
    int column = 0;
    int row = 0;

    CellRange cells(int storey = 0) const {
        return {{column * kChunkSide, row * kChunkSide, storey},
                {(column + 1) * kChunkSide - 1, (row + 1) * kChunkSide - 1, storey}};
    }

    auto operator<=>(const Chunk&) const = default;
};

constexpr Chunk chunkOf(Cell cell) {
    assert(cell.column >= 0 && cell.row >= 0);
    return {cell.column / kChunkSide, cell.row / kChunkSide};
}

template <class Visit>
void forEachChunk(const CellRange& cells, Visit visit) {
    if (cells.empty()) return;
    const Chunk first = chunkOf(cells.first);
    const Chunk last = chunkOf(cells.last);
    forEachCell({{first.column, first.row}, {last.column, last.row}}, [&](Cell at) {
        visit(Chunk{at.column, at.row});
    });
}

}  // namespace mazewright
