#include "core/edit/sites.h"

#include "core/level/cells.h"

namespace mazewright {
namespace {

Mark floorBeside(const Maze& maze, Cell cell) {
    std::string floors;
    for (std::size_t side = 0; side < kSides; ++side) {
        if (leadsOn(maze, cell, side)) floors += maze.at(blockOf(stepped(cell, side)));
    }
    const auto rank = [&](Mark mark) { return std::pair{std::ranges::count(floors, mark), mark != kOpen}; };
    return floors.empty() ? kOpen : std::ranges::max(floors, {}, rank);
}

}  // namespace

Patch paintSites(const Maze& maze, const std::vector<Site>& sites, Mark mark) {
    std::vector<SiteChange> changes;
    for (const Site site : sites) {
        if (maze.contains(site) && maze.at(site) != mark) changes.push_back({site, maze.at(site), mark});
    }
    return changes.empty() ? Patch{} : Patch{{std::move(changes)}};
}

Patch eraseSolids(const Maze& maze, const std::vector<Site>& sites) {
    Maze erased = maze;
    std::vector<SiteChange> changes;
    for (const Site site : sites) {
        if (!erased.contains(site) || !erased.isSolid(site)) continue;
        erased.set(site, site.layer == Layer::Block ? floorBeside(erased, cellOf(site)) : kOpen);
        changes.push_back({site, maze.at(site), erased.at(site)});
    }
    return changes.empty() ? Patch{} : Patch{{std::move(changes)}};
}

Cell nearestCorner(const Maze& maze, Vec2 place, int storey) {
    return maze.cellAt(maze.area().nearest(place) + Vec2{maze.cell, maze.cell} / 2, storey);
}

Site nearestEdge(const Maze& maze, Vec2 place, int storey) {
    const Vec2 inside = maze.area().nearest(place);
    const Cell corner = nearestCorner(maze, inside);
    const Cell cell = maze.cellAt(inside);
    const Vec2 offset = inside - maze.cornerOf(corner);
    if (std::abs(offset.z) <= std::abs(offset.x))
        return {Layer::NorthEdge, std::min(cell.column, maze.columns() - 1), corner.row, storey};
    return {Layer::WestEdge, corner.column, std::min(cell.row, maze.rows() - 1), storey};
}

std::vector<Cell> lineBetween(Cell from, Cell to) {
    const std::int64_t across = std::abs(to.column - from.column);
    const std::int64_t down = std::abs(to.row - from.row);
    to.storey = from.storey;
    std::vector<Cell> line{from};
    std::int64_t columnsDone = 0;
    std::int64_t rowsDone = 0;
    for (Cell at = from; at != to; line.push_back(at)) {
        // Cross whichever grid line the straight line meets first.
        if ((2 * columnsDone + 1) * down < (2 * rowsDone + 1) * across) {
            at.column += to.column > from.column ? 1 : -1;
            ++columnsDone;
        } else {
            at.row += to.row > from.row ? 1 : -1;
            ++rowsDone;
        }
    }
    return line;
}

std::vector<Site> edgesBetween(Cell from, Cell to) {
    const std::vector<Cell> corners = lineBetween(from, to);
    std::vector<Site> edges;
    for (std::size_t index = 1; index < corners.size(); ++index) {
        const Cell first = std::min(corners[index - 1], corners[index]);
        edges.push_back({corners[index - 1].row == corners[index].row ? Layer::NorthEdge : Layer::WestEdge,
                         first.column, first.row, first.storey});
    }
    return edges;
}

std::vector<Site> blocksBetween(Cell from, Cell to) {
    std::vector<Site> blocks;
    for (const Cell cell : lineBetween(from, to)) blocks.push_back(blockOf(cell));
    return blocks;
}

}  // namespace mazewright
