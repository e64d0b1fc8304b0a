#include <fmt/format.h>

#include "core/edit/entities.h"
#include "core/edit/floors.h"
#include "core/edit/ramps.h"
#include "core/generate/builders.h"
#include "core/generate/finishing.h"

namespace mazewright {
namespace {

/// Stairs along a row. They leave the first and last column free, so they never cut a storey in two.
struct Staircase {
    CellRange cells;
    std::size_t side = 1;  ///< Toward which they climb.

    Cell foot() const { return stepped(sideOf(cells, turned(side, 2)).first, turned(side, 2)); }
    Cell head() const {
        const Cell last = sideOf(cells, side).first;
        return {last.column, last.row, last.storey + 1};
    }
};

/// The farthest from where the player arrives, of a few tries.
Staircase staircaseFor(Plot& plot, int run, Cell arrival) {
    constexpr int kTries = 6;
    std::vector<Staircase> tries;
    for (int count = 0; count < kTries; ++count) {
        const int row = (arrival.row + 1 + plot.random.below(rowsOf(plot.cells) - 1)) % rowsOf(plot.cells);
        const int column = 1 + plot.random.below(columnsOf(plot.cells) - run - 1);
        tries.push_back({{{column, row, arrival.storey}, {column + run - 1, row, arrival.storey}},
                         plot.random.chance(0.5) ? 1U : 3U});
    }
    return std::ranges::max(tries, {}, [&](const Staircase& each) {
        return std::abs(each.foot().column - arrival.column) + std::abs(each.foot().row - arrival.row);
    });
}

void buildStaircase(Plot& plot, const Staircase& stairs) {
    Maze& maze = plot.maze();
    const int storey = stairs.cells.first.storey;
    const double height = maze.elevationOf(storey + 1) - maze.elevationOf(storey);
    Ramp ramp;
    ramp.at = tidied(areaOf(maze, stairs.cells).centre());
    ramp.storey = storey;
    ramp.size = {maze.cell, 1, tidied(areaOf(maze, stairs.cells).size()).x};
    ramp.facing = 90 * static_cast<double>(stairs.side);
    ramp.steps = plot.level.player.mover == Mover::Walk ? stepsFor(height) : 0;
    plot.newEntities.emplace_back(spanning(maze, ramp, maze.elevationOf(storey), maze.elevationOf(storey + 1)));
    forEachCell(stairs.cells, [&](Cell cell) { plot.open(cell, turned(stairs.side, 2)); });
}

void openWell(Plot& plot, const Staircase& below) {
    forEachCell(below.cells, [&](Cell cell) {
        ++cell.storey;
        plot.maze().set(floorOf(cell), kHole);
        plot.open(cell, below.side);
    });
}

}  // namespace

Result<void> buildTower(Plot& plot) {
    constexpr double kSteepest = 42;  // Degrees.
    if (!plot.isWhole) return failure("a tower takes the whole level, so it cannot fill a region");
    Maze& maze = plot.maze();
    const int storeys = plot.options.storeys.value_or(kTowerStoreys);
    const double slope = std::tan(toRadians(std::min(plot.level.player.maxSlope, kSteepest)));
    const double cells = std::ceil((maze.wallHeight + maze.slab) / (slope * maze.cell));
    if (storeys > 1 && cells + 2 > maze.columns())
        return failure(fmt::format("the stairs of this tower need at least {} columns", cells + 2));
    while (maze.storeyCount() < storeys) maze.insertStorey(maze.storeyCount(), maze.blankStorey());

    const int targets = plot.options.targets.value_or(0);
    std::optional<Staircase> below;
    for (int storey = 0; storey < storeys && !plot.stopped(); ++storey) {
        plot.cells = allCellsOf(maze, storey);
        plot.reserved.assign(plot.size(), false);
        const Cell arrival = below ? stepped(below->head(), below->side) : plot.cells.first;
        const std::optional<Staircase> up =
            storey + 1 < storeys ? std::optional(staircaseFor(plot, static_cast<int>(cells), arrival)) : std::nullopt;
        for (const std::optional<Staircase>& stairs : {below, up}) {
            for (const Cell cell : stairs ? cellsOf(stairs->cells) : std::vector<Cell>{}) {
                plot.leftOut.insert({cell.column, cell.row, storey});
                plot.reserved[plot.indexOf(cell)] = true;
            }
        }
        plot.fence(kPlain);
        plot.wallEveryCell();
        carveByBacktracking(plot, arrival);
        braid(plot);

        plot.reserved[plot.indexOf(arrival)] = true;
        if (!below) placeStart(plot, arrival);
        if (!up) placeExit(plot, farthestFrom(plot, arrival, [](Cell) { return true; }));
        plot.options.targets = (targets + storey) / storeys;
        if (!placeTargets(plot, [&](Cell cell) { return plot.isDeadEnd(cell); }))
            return failure(
                fmt::format("there is no room for {} targets; ask for fewer, or for a larger size", targets));
        if (below) openWell(plot, *below);
        if (up) buildStaircase(plot, *up);
        below = up;
    }
    return {};
}

}  // namespace mazewright
