#include "core/generate/builders.h"
#include "core/generate/finishing.h"

namespace mazewright {
namespace {

Result<void> finishMaze(Plot& plot) {
    braid(plot);
    placeStartAndExit(plot, plot.cells.first, [](Cell) { return true; });
    return placeTargets(plot, [&](Cell cell) { return plot.isDeadEnd(cell); });
}

}  // namespace

void carveByBacktracking(Plot& plot, Cell first) {
    std::vector<bool> joined(plot.size());
    std::vector<Cell> trail{first};
    while (!trail.empty() && !plot.stopped()) {
        const Cell cell = trail.back();
        joined[plot.indexOf(cell)] = true;
        const auto side =
            plot.randomSide(cell, [&](std::size_t way) { return !joined[plot.indexOf(stepped(cell, way))]; });
        if (side) {
            plot.open(cell, *side);
            trail.push_back(stepped(cell, *side));
        } else {
            trail.pop_back();
        }
    }
}

Result<void> buildBacktracker(Plot& plot) {
    plot.wallEveryCell();
    carveByBacktracking(plot, plot.randomCell());
    return finishMaze(plot);
}

Result<void> buildPrim(Plot& plot) {
    plot.wallEveryCell();
    std::vector<bool> joined(plot.size());
    std::vector<bool> seen(plot.size());
    std::vector<Cell> frontier{plot.randomCell()};
    while (!frontier.empty() && !plot.stopped()) {
        const Cell cell = plot.draw(frontier);
        const auto back =
            plot.randomSide(cell, [&](std::size_t way) { return joined[plot.indexOf(stepped(cell, way))]; });
        if (back) plot.open(cell, *back);
        joined[plot.indexOf(cell)] = true;
        seen[plot.indexOf(cell)] = true;
        for (std::size_t side = 0; side < kSides; ++side) {
            const Cell next = stepped(cell, side);
            if (!plot.contains(next) || seen[plot.indexOf(next)]) continue;
            seen[plot.indexOf(next)] = true;
            frontier.push_back(next);
        }
    }
    return finishMaze(plot);
}

Result<void> buildWilson(Plot& plot) {
    plot.wallEveryCell();
    std::vector<bool> joined(plot.size());
    // Keeping only the last way out of each cell is what erases the loops of a walk.
    std::vector<std::uint8_t> wayOut(plot.size());
    // Any root gives every maze the same chance, and the middle is the soonest found.
    joined[plot.indexOf(
        {plot.cells.first.column + columnsOf(plot.cells) / 2, plot.cells.first.row + rowsOf(plot.cells) / 2})] = true;
    forEachCell(plot.cells, [&](const Cell start) {
        for (Cell cell = start; !joined[plot.indexOf(cell)];) {
            if (plot.stopped()) return;
            const std::size_t side = plot.random.next() % kSides;
            if (!plot.contains(stepped(cell, side))) continue;
            wayOut[plot.indexOf(cell)] = static_cast<std::uint8_t>(side);
            cell = stepped(cell, side);
        }
        for (Cell cell = start; !joined[plot.indexOf(cell)]; cell = stepped(cell, wayOut[plot.indexOf(cell)])) {
            joined[plot.indexOf(cell)] = true;
            plot.open(cell, wayOut[plot.indexOf(cell)]);
        }
    });
    return finishMaze(plot);
}

Result<void> buildDivision(Plot& plot) {
    std::vector<CellRange> chambers{plot.cells};
    while (!chambers.empty() && !plot.stopped()) {
        CellRange first = chambers.back();
        chambers.pop_back();
        const int columns = columnsOf(first);
        const int rows = rowsOf(first);
        if (columns == 1 || rows == 1) continue;
        const bool acrossColumns = columns == rows ? plot.random.chance(0.5) : columns > rows;
        const int before = plot.random.below((acrossColumns ? columns : rows) - 1);
        CellRange second = first;
        if (acrossColumns) {
            first.last.column = first.first.column + before;
            second.first.column = first.last.column + 1;
        } else {
            first.last.row = first.first.row + before;
            second.first.row = first.last.row + 1;
        }
        const std::size_t side = acrossColumns ? 1 : 2;
        int untilGap = plot.random.below(acrossColumns ? rows : columns);
        forEachCell(sideOf(first, side), [&](Cell cell) {
            if (untilGap-- != 0) plot.maze().set(edgeOf(cell, side), kPlain);
        });
        chambers.insert(chambers.end(), {first, second});
    }
    return finishMaze(plot);
}

}  // namespace mazewright
