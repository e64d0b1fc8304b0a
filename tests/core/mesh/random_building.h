#pragma once

#include "core/base/random.h"
#include "core/level/cells.h"
#include "tests/support/random_rooms.h"

namespace mazewright::test {

/// Walls and blocks of three heights, and by chance uneven floors, holes, more storeys, openings and ceilings.
inline Maze randomBuilding(int columns, int rows, Random& random, bool withRooms = true) {
    Maze maze(columns, rows);
    maze.origin = {random.between(-9, 9), random.between(-9, 9)};
    maze.legend['L'].height = 1;
    maze.legend['T'].height = 9;
    const int storeys = 1 + random.below(3);
    const double uneven = random.chance(0.6) ? random.between(0, 1) : 0;
    const double walled = random.between(0.1, 0.6);
    for (int storey = 0; storey < storeys; ++storey) {
        if (storey > 0) maze.insertStorey(storey, maze.blankStorey());
        forEachSite(allCellsOf(maze, storey), [&](Site site) {
            if (random.chance(site.layer == Layer::Block ? walled / 3 : walled))
                maze.set(site, random.chance(0.8) ? kPlain : random.chance(0.7) ? 'L' : 'T');
        });
        forEachCell(allCellsOf(maze, storey), [&](Cell cell) {
            if (random.chance(uneven))
                maze.set(floorOf(cell), random.chance(0.25) ? kHole : markOfRises(random.below(7) - 2));
        });
    }
    if (withRooms && random.chance(0.5)) addRooms(maze, random, false);
    return maze;
}

}  // namespace mazewright::test
