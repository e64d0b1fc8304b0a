#include "core/edit/regions.h"
#include "core/generate/builders.h"
#include "core/generate/finishing.h"

namespace mazewright {
namespace {

constexpr int kUsualTargets = 8;
constexpr int kRowsBetweenStripes = 4;
constexpr double kCoverShare = 0.3;
constexpr double kPatrolShare = 0.3;

/// The south row is the firing line, behind a counter. Every low wall leaves the outer columns open, so that the
/// player can also walk to a target that is out of range.
void layOutRange(Plot& plot) {
    Maze& maze = plot.maze();
    const Mark low = markForStyle(maze, {"wood", 0.9}, 'L');
    const Mark stand = markForStyle(maze, {"concrete", 0}, 'c');
    const Mark stripe = markForStyle(maze, {"sand", 0}, 's');
    forEachCell(plot.cells, [&](Cell cell) {
        const int downRange = plot.cells.last.row - cell.row;
        if (downRange % kRowsBetweenStripes != 0) return;
        maze.set(blockOf(cell), downRange == 0 ? stand : stripe);
        if (cell.column == plot.cells.first.column || cell.column == plot.cells.last.column) return;
        if (downRange == 0) {
            maze.set(edgeOf(cell, 0), low);
        } else if (plot.random.chance(kCoverShare)) {
            maze.set(edgeOf(cell, 2), low);
        }
    });
}

/// Farther targets are worth more. A patrol crosses its row, in which no wall stands.
Target rangeTarget(Plot& plot, Cell cell) {
    Target target = targetIn(plot, cell);
    target.points = 50 * (1 + (plot.cells.last.row - cell.row) / kRowsBetweenStripes);
    const int halfMetresUp = plot.random.below(3);
    if (plot.maze().wallHeight >= 3) target.elevation += 0.5 * halfMetresUp;
    if (plot.random.chance(kPatrolShare)) {
        const int width = columnsOf(plot.cells);
        const int extent = std::min(width / 2, 5);
        const bool eastward = cell.column - plot.cells.first.column < width / 2;
        target.patrol.path = {plot.centreOf({cell.column + (eastward ? extent : -extent), cell.row})};
        target.points *= 2;
    }
    return target;
}

}  // namespace

Result<void> buildRange(Plot& plot) {
    const CellRange& cells = plot.cells;
    if (!plot.options.targets) plot.options.targets = std::clamp(static_cast<int>(plot.size()) / 6, 1, kUsualTargets);
    if (plot.isWhole) {
        plot.fence(kPlain);
        const Cell start{cells.last.column / 2, cells.last.row};
        plot.level.player.at = plot.centreOf(start);
        plot.level.player.facing = 0;
        plot.reserved[plot.indexOf(start)] = true;
        if (plot.options.targets == 0) placeExit(plot, {start.column, 0});
    }
    layOutRange(plot);
    const auto isDownRange = [&](Cell cell) { return cell.row < cells.last.row - 1; };
    return placeTargets(plot, isDownRange, rangeTarget);
}

}  // namespace mazewright
