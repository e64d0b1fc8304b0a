#pragma once

#include "core/level/cells.h"
#include "tests/support/random_level.h"
#include "tests/support/random_rooms.h"

namespace mazewright::test {

/// A random level with ramps, stairs and props. By its `round` it has uneven storeys, openings and ceilings, one
/// ceiling, thick walls, and a cell whose size no float holds.
inline Level randomBuilding(int round, Random& random) {
    Level level = randomLevel(5, 4, random);
    Maze& maze = level.maze;
    // The picture that stands in for a missing one takes no time to make.
    for (const auto& [name, material] : builtInMaterials())
        level.settings.materials[name] = {{}, "/missing.png", material.scale};
    level.settings.materials["moss"] = {{}, "/missing.png", 0.7};
    level.settings.sheets["radar"] = {"/missing.png", 1, 1};
    if (round % 5 == 4) maze.cell = 1.7;
    if (round % 7 == 5) maze.wallThickness = 0.6;
    const int storeys = round % 2 == 0 ? 1 : 3;
    for (int storey = 0; storey < storeys && storeys > 1; ++storey) {
        if (storey > 0) maze.insertStorey(storey, maze.blankStorey());
        forEachCell(allCellsOf(maze, storey),
                    [&](Cell cell) { maze.set(floorOf(cell), ".....1125AB__"[random.below(13)]); });
        forEachSite(allCellsOf(maze, storey), [&](Site site) {
            if (storey > 0 && random.chance(0.3)) maze.set(site, randomMark(maze, random));
        });
    }
    if (round % 3 == 1) addRooms(maze, random);
    if (round % 4 >= 2) maze.ceiling = "plaster";
    const auto scatter = [&](auto& thing) {
        thing.at = randomPlace(maze, random);
        thing.storey = random.below(storeys);
        thing.facing = random.between(0, 360);
        thing.elevation = random.between(0.1, 1);
        thing.size = Vec3{random.between(0.5, 2), random.between(0.5, 2), random.between(0.5, 3)};
    };
    for (const int steps : {0, 4}) {
        scatter(level.ramps.edit().emplace_back());
        level.ramps.edit().back().steps = steps;
        scatter(level.props.edit().emplace_back());
        level.props.edit().back().scale = 0.7;
        level.props.edit().back().solid = steps == 0;
    }
    level.doors.edit().front().storey = storeys - 1;
    level.doors.edit().front().facing = 30;
    level.sprites.edit().front().elevation = 0.5;
    return level;
}

/// Over the maze, from below its lowest floor to above its roof.
inline Vec3 randomPointOf(const Maze& maze, Random& random) {
    const Area area = maze.area().grown(maze.cell / 2);
    return {random.between(area.min.x, area.max.x), random.between(-1, maze.elevationOf(maze.storeyCount()) + 3),
            random.between(area.min.z, area.max.z)};
}

}  // namespace mazewright::test
