#pragma once

#include "core/base/heading.h"
#include "core/level/placed.h"

namespace mazewright {

struct Door : Placed {
    static constexpr EntityKind kKind{.noun = "door",
                                      .listKey = "doors",
                                      .title = "Door",
                                      .toolKey = "D",
                                      .layer = PlanLayer::Standing,
                                      .isSolid = true,
                                      .help = "Slabs as high and thick as a wall, which open when targets are down."};
    double facing = 0;
    std::optional<double> width;  ///< One cell when absent.
    std::vector<std::string> opensAfter;
    double openTime = 1;

    static void describe(auto& add) {
        add.facing("The compass heading of the travel that it blocks.");
        add.elevation("Height of its foot above the floor.").since(2);
        add("width", &Door::width, "Width", "m", "Width of the slab.")
            .range(0.001, 10000)
            .orElse("cell")
            .as(FieldRole::Footprint)
            .sticky();
        add("opens_after", &Door::opensAfter, "Opens after", "",
            "Targets that must all be down. With none it stays shut.")
            .naming(Refers::Target);
        add("open_time", &Door::openTime, "Opening time", "s", "Time that it takes to slide into the floor.")
            .range(0, 3600);
    }
    bool operator==(const Door&) const = default;
};

/// A door stands between two floors as a wall does, and sinks as `opening` goes from 0 to 1.
inline Solid solidOf(const Maze& maze, const Door& door, double opening = 0) {
    const Vec2 size{door.width.value_or(maze.cell), maze.wallThickness};
    const Vec2 forward = directionOf(door.facing);
    const auto cellToward = [&](double side) {
        return maze.cellAt(door.at + forward * (side * size.z / 4), door.storey);
    };
    const auto [low, high] = spanBetween(maze, cellToward(1), cellToward(-1), door.elevation + maze.wallHeight);
    const double bottom = std::min(low + door.elevation, high);
    return {door.at, size / 2, bottom, bottom + (high - bottom) * (1 - opening), forward};
}

inline Solid outlineOf(const Maze& maze, const Door& door) { return solidOf(maze, door); }

}  // namespace mazewright
