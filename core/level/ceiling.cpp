#include "core/level/ceiling.h"

#include "core/level/cells.h"

namespace mazewright {

std::optional<double> ceilingHeight(const Maze& maze, Cell cell) {
    if (!maze.contains(ceilingOf(cell))) return std::nullopt;
    const Mark mark = maze.at(ceilingOf(cell));
    if (mark == kSky || (mark == kOpen && (!maze.ceiling || cell.storey + 1 < maze.storeyCount()))) return std::nullopt;
    const double height = maze.elevationOf(cell.storey) + maze.styleOf(mark).height.value_or(maze.wallHeight);
    for (Cell above = cell; ++above.storey < maze.storeyCount();) {
        const std::optional<double> floor = floorHeight(maze, above);
        if (floor && undersideOf(maze, above.storey, *floor) <= height) return std::nullopt;
    }
    return height;
}

const std::string& ceilingMaterial(const Maze& maze, Cell cell) {
    const Mark mark = maze.at(ceilingOf(cell));
    return maze.ceiling && !maze.legend.contains(mark) ? *maze.ceiling : maze.materialOf(mark);
}

std::optional<Solid> bulkheadOf(const Maze& maze, Site edge) {
    if (!maze.hasOwnCeilings()) return std::nullopt;
    Cell low = cellOf(edge);
    Cell high = stepped(low, edge.layer == Layer::NorthEdge ? 0 : 3);
    std::optional<double> bottom = ceilingHeight(maze, low);
    std::optional<double> top = ceilingHeight(maze, high);
    if (!bottom || !top || bottom == top) return std::nullopt;
    if (bottom > top) {
        std::swap(low, high);
        std::swap(bottom, top);
    }
    Solid bulkhead = solidOf(maze, edge);
    bulkhead.bottom = *bottom;
    for (const Site site : {edge, blockOf(low), blockOf(high)}) {
        if (maze.isSolid(site)) bulkhead.bottom = std::max(bulkhead.bottom, solidOf(maze, site).top);
    }
    bulkhead.top = *top;
    return bulkhead.bottom < bulkhead.top ? std::optional(bulkhead) : std::nullopt;
}

double topOf(const Maze& maze) {
    const double walls = floorRangeOf(maze).high + maze.tallest();
    if (!maze.hasOwnCeilings()) return walls;
    double highest = 0;
    for (int storey = 0; storey < maze.storeyCount(); ++storey) highest = std::max(highest, maze.elevationOf(storey));
    return std::max(walls, highest + maze.tallest() + maze.wallThickness);
}

}  // namespace mazewright
