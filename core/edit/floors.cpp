#include "core/edit/floors.h"

#include "core/edit/climbing.h"
#include "core/edit/regions.h"

namespace mazewright {
namespace {

constexpr double kRailingHeight = 1.1;  // Metres; a little more than the usual jump.

std::optional<Mark> commonestOf(const std::map<Mark, int>& counts) {
    if (counts.empty()) return std::nullopt;
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

bool hasRampAt(const Level& level, Vec2 edge, double height) {
    return std::ranges::any_of(*level.ramps, [&](const Ramp& ramp) {
        const Solid solid = solidOf(level.maze, ramp);
        const Vec2 closest = solid.nearest(edge);
        return distance(closest, edge) < level.maze.cell / 4 &&
               std::abs(solid.topUnder(closest) - height) <= level.player.step + 1e-6;
    });
}

}  // namespace

std::vector<Cell> cellsOf(const CellRange& cells) {
    std::vector<Cell> all;
    forEachCell(cells, [&](Cell cell) { all.push_back(cell); });
    return all;
}

Patch raiseFloors(const Level& level, const std::vector<Cell>& cells, int rises) {
    Maze maze = level.maze;
    std::vector<std::pair<Site, int>> floors;
    for (const Cell cell : cells) {
        const std::optional<int> now = risesOf(maze.at(floorOf(cell)));
        if (!now || !maze.contains(floorOf(cell))) continue;
        floors.emplace_back(floorOf(cell), *now);
        rises = std::clamp(rises, kLowestRises - *now, kHighestRises - *now);
    }
    if (floors.empty())
        return rises > 0 ? setFloors(level, cells, markOfRises(std::min(rises - 1, kHighestRises))) : Patch{};
    for (const auto& [site, now] : floors) maze.set(site, markOfRises(now + rises));
    return withClimbing(level, patchBetween(level.maze, maze));
}

Patch setFloors(const Level& level, const std::vector<Cell>& cells, Mark mark) {
    Maze maze = level.maze;
    for (const Cell cell : cells) {
        if (maze.contains(floorOf(cell))) maze.set(floorOf(cell), mark);
    }
    return withClimbing(level, patchBetween(level.maze, maze));
}

Mark commonestFloor(const Maze& maze, const std::vector<Cell>& cells) {
    std::map<Mark, int> counts;
    for (const Cell cell : cells) ++counts[maze.at(floorOf(cell))];
    counts.erase(kHole);
    return commonestOf(counts).value_or(kOpen);
}

std::optional<Mark> neighbouringFloor(const Maze& maze, const std::vector<Cell>& cells) {
    const std::set<Cell> own(cells.begin(), cells.end());
    std::map<Mark, int> counts;
    for (const Cell cell : cells) {
        for (std::size_t side = 0; side < kSides; ++side) {
            const Site next = floorOf(stepped(cell, side));
            if (maze.contains(next) && !own.contains(cellOf(next)) && maze.at(next) != maze.at(floorOf(cell)))
                ++counts[maze.at(next)];
        }
    }
    counts.erase(kHole);
    return commonestOf(counts);
}

Patch addRailings(const Level& level, const std::vector<Cell>& cells) {
    const Maze& maze = level.maze;
    std::vector<Site> edges;
    for (const Cell cell : cells) {
        for (std::size_t side = 0; side < kSides; ++side) {
            if (!isFree(maze, cell) || !leadsOn(maze, cell, side)) continue;
            const Cell next = stepped(cell, side);
            const std::optional<double> here = floorHeight(maze, cell);
            const std::optional<double> there = floorHeight(maze, next);
            if (here && there ? *here - *there <= level.player.step + 1e-6 : !here && !there) continue;
            if (!hasRampAt(level, (maze.centreOf(cell) + maze.centreOf(next)) / 2, here ? *here : *there))
                edges.push_back(edgeOf(cell, side));
        }
    }
    if (edges.empty()) return {};
    Maze railed = maze;
    const Mark mark = markForStyle(railed, {"wood", kRailingHeight}, 'R');
    for (const Site edge : edges) railed.set(edge, mark);
    return patchBetween(maze, railed);
}

}  // namespace mazewright
