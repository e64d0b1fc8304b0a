#include "core/edit/resize.h"

#include <limits>

#include <fmt/format.h>

#include "core/edit/entities.h"
#include "core/edit/insertion.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

/// For each side that is walled from end to end, the mark of its first wall; else kOpen.
std::array<Mark, kSides> outerWallsOf(const Maze& maze, int storey) {
    std::array<Mark, kSides> marks{};
    for (std::size_t side = 0; side < kSides; ++side) {
        const CellRange cells = sideOf(allCellsOf(maze, storey), side);
        marks[side] = maze.at(edgeOf(cells.first, side));
        forEachCell(cells, [&](Cell cell) {
            if (!maze.isSolid(edgeOf(cell, side))) marks[side] = kOpen;
        });
    }
    return marks;
}

void fillStorey(Maze& maze, const Maze& before, int storey, const ResizeOptions& options, ResizeLosses& losses) {
    const std::array margins{options.north, options.east, options.south, options.west};
    const auto outerWalls =
        options.moveOuterWall ? outerWallsOf(before, storey) : std::array{kOpen, kOpen, kOpen, kOpen};
    const CellRange all = allCellsOf(before, storey);

    // New cells go on at the height of the nearest old one.
    forEachCell(before.isLevel(storey) ? CellRange{} : allCellsOf(maze, storey), [&](Cell cell) {
        const Cell old{std::clamp(cell.column - options.west, 0, all.last.column),
                       std::clamp(cell.row - options.north, 0, all.last.row), storey};
        maze.set(floorOf(cell), before.at(floorOf(old)));
    });
    forEachCell(before.isLevel(storey) ? CellRange{} : all, [&](Cell cell) {
        const bool isKept = maze.contains(floorOf({cell.column + options.west, cell.row + options.north}));
        if (!isKept && before.at(floorOf(cell)) != kOpen) ++losses.floors;
    });
    forEachCell(before.hasOwnCeilings() ? all : CellRange{}, [&](Cell cell) {
        const Site moved = ceilingOf({cell.column + options.west, cell.row + options.north, storey});
        if (maze.contains(moved)) maze.set(moved, before.at(ceilingOf(cell)));
        if (!maze.contains(moved) && before.at(ceilingOf(cell)) != kOpen) ++losses.ceilings;
    });
    forEachSite(all, [&](Site site) {
        const Mark mark = before.at(site);
        if (mark == kOpen) return;
        const std::size_t side = site.layer == Layer::NorthEdge ? (site.row == 0 ? 0 : 2) : (site.column == 0 ? 3 : 1);
        const bool followsRim = isOnBorder(site, all) && outerWalls[side] != kOpen;
        const Site moved{site.layer, site.column + options.west, site.row + options.north, storey};
        if (maze.contains(moved)) {
            if (!followsRim || margins[side] == 0) maze.set(moved, mark);
        } else if (!followsRim) {
            ++(site.layer == Layer::Block ? losses.blocks : losses.walls);
        }
    });
    for (std::size_t side = 0; side < kSides; ++side) {
        forEachCell(sideOf(allCellsOf(maze, storey), side), [&](Cell cell) {
            if (maze.at(edgeOf(cell, side)) == kOpen) maze.set(edgeOf(cell, side), outerWalls[side]);
        });
    }
}

Maze resizedMaze(const Maze& before, const ResizeOptions& options, ResizeLosses& losses) {
    Maze maze = before;
    maze.reset(before.columns() + options.west + options.east, before.rows() + options.north + options.south);
    if (options.west != 0 || options.north != 0) maze.origin = tidied(before.cornerOf({-options.west, -options.north}));
    for (int storey = 0; storey < maze.storeyCount(); ++storey) fillStorey(maze, before, storey, options, losses);
    return maze;
}

Vec2 nearestFreeCentre(const Maze& maze, Vec2 place, int storey) {
    Vec2 best = maze.centreOf({});
    double least = std::numeric_limits<double>::infinity();
    forEachCell(allCellsOf(maze, storey), [&](Cell cell) {
        const double away = distance(maze.centreOf(cell), place);
        if (away >= least || maze.isSolid(blockOf(cell)) || maze.at(floorOf(cell)) == kHole) return;
        least = away;
        best = maze.centreOf(cell);
    });
    return tidied(best);
}

}  // namespace

Result<Resize> resizeMaze(const Level& level, const ResizeOptions& options) {
    const std::int64_t columns = std::int64_t{level.maze.columns()} + options.west + options.east;
    const std::int64_t rows = std::int64_t{level.maze.rows()} + options.north + options.south;
    if (std::min(columns, rows) < 1 || std::max(columns, rows) > kMaxMazeSide) {
        return failure(fmt::format("The maze would be {} x {} cells; each side must be from 1 to {}", columns, rows,
                                   kMaxMazeSide));
    }
    for (const int margin : {options.north, options.east, options.south, options.west}) {
        if (margin < -kMaxMazeSide || margin > kMaxMazeSide)
            return failure(fmt::format("A side can move by at most {} cells", kMaxMazeSide));
    }
    Resize resize;
    const Maze maze = resizedMaze(level.maze, options, resize.losses);
    const Area was = level.maze.area().grown(kPlaceSlack);
    const Area is = maze.area().grown(kPlaceSlack);
    std::vector<Subject> cutOff;
    forEachEntity(level, [&]<class Kind>(const Kind& entity, std::size_t) {
        if (std::is_same_v<Kind, Group>) return;  // A part of it may be left.
        if (was.contains(entity.at) && !is.contains(entity.at)) cutOff.push_back(subjectOf(entity));
    });
    resize.losses.entities = static_cast<int>(cutOff.size());
    resize.patch = removeEntities(level, cutOff);
    resize.patch.append(replacement(level.maze, maze));

    // A start on the new rim is half outside it.
    const Area inside = maze.area().grown(-kPlaceSlack);
    resize.losses.start =
        level.maze.area().grown(-kPlaceSlack).contains(level.player.at) && !inside.contains(level.player.at);
    if (resize.losses.start) {
        Player player = level.player;
        player.at = nearestFreeCentre(maze, player.at, player.storey);
        resize.patch.append(replacement(level.player, player));
    }
    return resize;
}

}  // namespace mazewright
