#pragma once

#include <set>

#include "core/level/cells.h"
#include "core/level/level.h"

namespace mazewright::test {

/// Those inside the outer wall.
inline std::set<Site> drawnSites(const Maze& maze) {
    const Maze bare = emptyLevel(maze.columns(), maze.rows()).maze;
    std::set<Site> sites;
    forEachMark(maze, {{0, 0}, {maze.columns(), maze.rows()}}, [&](Site site, Mark) {
        if (bare.at(site) == kOpen) sites.insert(site);
    });
    return sites;
}

inline std::set<Site> rowOf(Layer layer, int first, int last, int row) {
    std::set<Site> sites;
    for (int column = first; column <= last; ++column) sites.insert({layer, column, row});
    return sites;
}

/// How many cells have a floor of this material.
inline int cellsFloored(const Maze& maze, const std::string& material) {
    int cells = 0;
    forEachMark(maze, allCellsOf(maze), [&](Site site, Mark mark) {
        cells += !maze.isSolid(site) && maze.materialOf(mark) == material ? 1 : 0;
    });
    return cells;
}

}  // namespace mazewright::test
