#pragma once

#include "core/level/cells.h"

namespace mazewright {

/// Calls `visit(cells)` for each connected region of the cells that `belong`. `joins(cell, side)` tells whether a
/// region goes on to such a neighbour.
template <class Belongs, class Joins, class Visit>
void forEachRegion(const CellRange& range, Belongs belongs, Joins joins, Visit visit) {
    std::vector<bool> seen(static_cast<std::size_t>(columnsOf(range) * rowsOf(range)));
    std::vector<Cell> region;
    const auto reach = [&](Cell cell) {
        const int place = (cell.row - range.first.row) * columnsOf(range) + cell.column - range.first.column;
        if (seen[static_cast<std::size_t>(place)]) return;
        seen[static_cast<std::size_t>(place)] = true;
        region.push_back(cell);
    };
    forEachCell(range, [&](Cell first) {
        region.clear();
        if (belongs(first)) reach(first);
        for (std::size_t done = 0; done < region.size();) {  // The region grows meanwhile.
            const Cell cell = region[done++];
            for (std::size_t side = 0; side < kSides; ++side) {
                const Cell next = stepped(cell, side);
                if (isWithin(next, range) && belongs(next) && joins(cell, side)) reach(next);
            }
        }
        if (!region.empty()) visit(region);
    });
}

/// The smallest rectangle that holds both. The first may be empty.
constexpr CellRange grownTo(const CellRange& cells, Cell cell) {
    if (cells.last.column < cells.first.column) return {cell, cell};
    return {{std::min(cells.first.column, cell.column), std::min(cells.first.row, cell.row)},
            {std::max(cells.last.column, cell.column), std::max(cells.last.row, cell.row)}};
}

/// Whether the cells that are `solid` make a border round a rectangle: it has at most two gaps, and they are narrow.
template <class IsSolid>
bool hasBorder(const CellRange& cells, IsSolid isSolid) {
    int open = 0;
    int gaps = 0;
    for (std::size_t side = 0; side < kSides; ++side) {
        bool wasSolid = true;
        forEachCell(sideOf(cells, side), [&](Cell cell) {
            open += isSolid(cell) ? 0 : 1;
            gaps += wasSolid && !isSolid(cell) ? 1 : 0;
            wasSolid = isSolid(cell);
        });
    }
    return gaps <= 2 && 2 * open <= columnsOf(cells) + rowsOf(cells);
}

}  // namespace mazewright
