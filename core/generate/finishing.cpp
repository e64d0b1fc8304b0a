#include "core/generate/finishing.h"

#include <deque>

#include <fmt/format.h>

namespace mazewright {
namespace {

double toMillimetres(double metres) { return std::max(std::round(metres * 1000), 1.0) / 1000; }

}  // namespace

Cell farthestFrom(const Plot& plot, Cell start, const std::function<bool(Cell)>& isGood) {
    std::vector<bool> seen(plot.size());
    seen[plot.indexOf(start)] = true;
    Cell last = start;
    Cell lastGood = start;
    for (std::deque<Cell> queue{start}; !queue.empty() && !plot.stopped(); queue.pop_front()) {
        last = queue.front();
        if (isGood(last)) lastGood = last;
        for (std::size_t side = 0; side < kSides; ++side) {
            const Cell next = stepped(last, side);
            if (!plot.leadsOn(last, side) || seen[plot.indexOf(next)] || !plot.isFree(next)) continue;
            seen[plot.indexOf(next)] = true;
            queue.push_back(next);
        }
    }
    return lastGood == start ? last : lastGood;
}

void braid(Plot& plot) {
    if (plot.options.braid == 0 || plot.stopped()) return;
    std::vector<Cell> deadEnds;
    forEachCell(plot.cells, [&](Cell cell) {
        if (plot.isDeadEnd(cell)) deadEnds.push_back(cell);
    });
    auto toRemove = std::lround(plot.options.braid * static_cast<double>(deadEnds.size()));
    while (toRemove > 0 && !deadEnds.empty() && !plot.stopped()) {
        const Cell cell = plot.draw(deadEnds);
        if (!plot.isDeadEnd(cell)) continue;
        const auto wallToward = [&](bool deadEnd) {
            return plot.randomSide(cell, [&](std::size_t side) {
                return !plot.leadsOn(cell, side) && plot.isDeadEnd(stepped(cell, side)) == deadEnd;
            });
        };
        // Joining two dead ends removes both for one wall, which keeps more of the maze.
        const auto joining = toRemove >= 2 ? wallToward(true) : std::nullopt;
        const auto side = joining ? joining : wallToward(false);
        if (!side) continue;
        plot.open(cell, *side);
        toRemove -= joining ? 2 : 1;
    }
}

void placeStart(Plot& plot, Cell start) {
    plot.level.player.at = plot.centreOf(start);
    plot.reserved[plot.indexOf(start)] = true;
    int longestView = 0;
    for (std::size_t side = 0; side < kSides; ++side) {
        int view = 0;
        for (Cell cell = start; plot.leadsOn(cell, side) && plot.isFree(stepped(cell, side)); ++view)
            cell = stepped(cell, side);
        if (view > longestView) plot.level.player.facing = 90 * static_cast<double>(side);
        longestView = std::max(longestView, view);
    }
}

void placeStartAndExit(Plot& plot, Cell start, const std::function<bool(Cell)>& isGood) {
    if (!plot.isWhole) return;
    placeStart(plot, start);
    placeExit(plot, farthestFrom(plot, start, isGood));
}

void placeExit(Plot& plot, Cell cell) {
    Exit exit;
    exit.at = plot.centreOf(cell);
    exit.storey = cell.storey;
    exit.radius = toMillimetres(plot.maze().cell * 0.375);
    plot.newEntities.emplace_back(exit);
    plot.reserved[plot.indexOf(cell)] = true;
}

Result<void> placeTargets(Plot& plot, const std::function<bool(Cell)>& isGood,
                          const std::function<Target(Plot&, Cell)>& makeTarget) {
    const int count = plot.options.targets.value_or(0);
    if (count == 0 || plot.stopped()) return {};
    std::vector<Cell> good;
    std::vector<Cell> others;
    forEachCell(plot.cells, [&](Cell cell) {
        if (plot.isFree(cell) && !plot.reserved[plot.indexOf(cell)]) (isGood(cell) ? good : others).push_back(cell);
    });
    if (const auto room = std::ssize(good) + std::ssize(others); room < count) {
        return failure(fmt::format("there is room for only {} of the {} targets; ask for fewer, or for a larger size",
                                   room, count));
    }
    std::vector<Cell> chosen;
    while (std::ssize(chosen) < count) {
        chosen.push_back(plot.draw(good.empty() ? others : good));
        plot.reserved[plot.indexOf(chosen.back())] = true;
    }
    for (const Cell cell : chosen) plot.newEntities.emplace_back(makeTarget(plot, cell));
    return {};
}

Target targetIn(const Plot& plot, Cell cell) {
    const Maze& maze = plot.maze();
    Target target;
    target.at = plot.centreOf(cell);
    target.storey = cell.storey;
    target.elevation = toMillimetres(std::min(target.elevation, maze.wallHeight / 2));
    target.radius = toMillimetres(std::min({maze.cell / 5, 1.0, target.elevation}));
    return target;
}

}  // namespace mazewright
