#include "core/exchange/import/grid_shape.h"

#include "core/exchange/import/conventions.h"
#include "core/exchange/import/flood.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

CellRange wholeOf(const SymbolGrid& grid) { return {{}, {grid.columns() - 1, grid.rows() - 1}}; }

std::vector<double> sharesRound(const SymbolGrid& grid, const CellRange& cells) {
    std::vector<double> shares(grid.symbols().size());
    const double each = 0.5 / (columnsOf(cells) + rowsOf(cells));
    for (std::size_t side = 0; side < kSides; ++side)
        forEachCell(sideOf(cells, side), [&](Cell cell) { shares[grid.at(cell)] += each; });
    return shares;
}

/// Without the outer rows and columns that hold only this symbol.
CellRange insideMargin(const SymbolGrid& grid, SymbolGrid::Index margin) {
    CellRange cells = wholeOf(grid);
    const std::array<int*, kSides> ends{&cells.first.row, &cells.last.column, &cells.last.row, &cells.first.column};
    for (std::size_t side = 0; side < kSides; ++side) {
        for (bool isMargin = true; isMargin && std::min(columnsOf(cells), rowsOf(cells)) > 1;) {
            forEachCell(sideOf(cells, side), [&](Cell cell) { isMargin = isMargin && grid.at(cell) == margin; });
            if (isMargin) *ends.at(side) += side == 0 || side == 3 ? 1 : -1;
        }
    }
    return cells;
}

}  // namespace

std::vector<double> borderShares(const SymbolGrid& grid) {
    const SymbolGrid::Index corner = grid.at({});
    const CellRange inside = insideMargin(grid, corner);
    std::vector<double> shares = sharesRound(grid, inside);
    const auto most = static_cast<SymbolGrid::Index>(std::ranges::max_element(shares) - shares.begin());
    // The corridor just inside a border runs most of the way round, too.
    const double least = inside.first == Cell{1, 1} ? 1 - 1.1 / (columnsOf(inside) + rowsOf(inside)) : 0.75;
    const bool isBorder = conventionOf(grid.symbols()[most].name) == Convention::OftenWall && shares[most] > least;
    const bool isOutside = conventionOf(grid.symbols()[corner].name) != Convention::OftenWall;
    return isBorder && isOutside && std::min(columnsOf(inside), rowsOf(inside)) > 3 ? shares
                                                                                    : sharesRound(grid, wholeOf(grid));
}

int cellsOnRim(const SymbolGrid& grid, SymbolGrid::Index symbol) {
    return static_cast<int>(std::lround(sharesRound(grid, wholeOf(grid))[symbol] * 2 * (grid.columns() + grid.rows())));
}

std::vector<double> clumpedShares(const SymbolGrid& grid) {
    std::vector<double> shares(grid.symbols().size());
    forEachCell(wholeOf(grid), [&](Cell cell) {
        for (std::size_t side = 0; side < kSides; ++side) {
            if (const Cell next = stepped(cell, side); !grid.contains(next) || grid.at(next) != grid.at(cell)) continue;
            shares[grid.at(cell)] += 1.0 / grid.symbolAt(cell).count;
            return;
        }
    });
    return shares;
}

FreeSpace freeSpaceOf(const SymbolGrid& grid, const std::vector<bool>& isSolid) {
    const CellRange whole = wholeOf(grid);
    FreeSpace space;
    int all = 0;
    int largest = 0;
    const auto isMark = [&](Cell cell) { return grid.symbolAt(cell).count == 1; };
    forEachRegion(
        whole, [&](Cell cell) { return !isSolid[grid.at(cell)]; }, [](Cell, std::size_t) { return true; },
        [&](const std::vector<Cell>& piece) {
            if (piece.front() == whole.first) space.joinsCorners = std::ranges::count(piece, whole.last) > 0;
            space.piecesWithMarks += std::ranges::any_of(piece, isMark) ? 1 : 0;
            all += static_cast<int>(piece.size());
            largest = std::max(largest, static_cast<int>(piece.size()));
        });
    space.joinedShare = static_cast<double>(largest) / std::max(all, 1);
    return space;
}

}  // namespace mazewright
