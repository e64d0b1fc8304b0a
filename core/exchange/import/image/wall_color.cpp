#include "core/exchange/import/image/wall_color.h"

#include "core/exchange/import/flood.h"
#include "core/exchange/import/image/colors.h"

namespace mazewright {
namespace {

using ColorIndex = SymbolGrid::Index;

bool isBlackish(const Symbol& symbol) { return isDark(*symbol.color) && hueOf(*symbol.color) == Hue::None; }

std::optional<ColorIndex> usualWallOf(const std::vector<Symbol>& symbols) {
    const auto black = std::ranges::find_if(symbols, isBlackish);
    if (black != symbols.end()) return static_cast<ColorIndex>(black - symbols.begin());
    if (symbols.size() == 1) return isDark(*symbols[0].color) ? std::optional<ColorIndex>(0) : std::nullopt;
    return brightnessOf(*symbols[0].color) < brightnessOf(*symbols[1].color) ? 0 : 1;
}

/// Scans in from the ends of each row, so a colour that is everywhere costs little.
CellRange boundsOfColor(const SymbolGrid& grid, ColorIndex color) {
    CellRange bounds;
    for (int row = 0; row < grid.rows(); ++row) {
        Cell first{0, row};
        Cell last{grid.columns() - 1, row};
        while (first.column <= last.column && grid.at(first) != color) ++first.column;
        while (first.column < last.column && grid.at(last) != color) --last.column;
        if (first.column <= last.column) bounds = grownTo(grownTo(bounds, first), last);
    }
    return bounds;
}

bool makesBorder(const SymbolGrid& grid, ColorIndex color) {
    const CellRange bounds = boundsOfColor(grid, color);
    return std::min(columnsOf(bounds), rowsOf(bounds)) >= 5 &&
           hasBorder(bounds, [&](Cell cell) { return grid.at(cell) == color; });
}

/// Whether nearly all the other cells within a colour's bounds hang together, and reach across them.
bool leavesPassages(const SymbolGrid& grid, ColorIndex color) {
    const CellRange bounds = boundsOfColor(grid, color);
    std::size_t all = 0;
    std::size_t largest = 0;
    CellRange reach;
    forEachRegion(
        bounds, [&](Cell cell) { return grid.at(cell) != color; }, [](Cell, std::size_t) { return true; },
        [&](const std::vector<Cell>& region) {
            all += region.size();
            largest = std::max(largest, region.size());
            for (const Cell cell : region) reach = grownTo(reach, cell);
        });
    return 50 * largest >= 49 * all && columnsOf(reach) >= columnsOf(bounds) - 2 && rowsOf(reach) >= rowsOf(bounds) - 2;
}

bool wallsInAMaze(const SymbolGrid& grid, ColorIndex color) {
    return makesBorder(grid, color) && leavesPassages(grid, color);
}

}  // namespace

WallColor findWallColor(const SymbolGrid& grid) {
    constexpr std::size_t kRivals = 3;
    const std::vector<Symbol>& symbols = grid.symbols();
    const std::optional<ColorIndex> usual = usualWallOf(symbols);
    if (!usual) return {};
    for (ColorIndex rival = 0; rival < std::min(symbols.size(), kRivals); ++rival) {
        if (rival == *usual || !wallsInAMaze(grid, rival)) continue;
        if (!wallsInAMaze(grid, *usual)) return {rival, true};
        // Both would do, so the outer one may be a margin. A light margin is usual, and so is a dark border of one
        // cell.
        const CellRange inner = boundsOfColor(grid, rival);
        return {usual, inner.first.column > 1 || (inner.first.column == 1 && grid.cellCount() > 15 * 15)};
    }
    return {usual, !isBlackish(symbols[*usual]) && !makesBorder(grid, *usual)};
}

}  // namespace mazewright
