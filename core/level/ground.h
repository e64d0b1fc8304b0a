#pragma once

#include "core/level/maze.h"

namespace mazewright {

/// Metres below the lowest floor at which a falling body has lost.
constexpr double kFatalFall = 10;

/// Metres; the height of a cell's floor. Nothing over a hole. Round the maze the ground is at 0, with no floor above.
std::optional<double> floorHeight(const Maze& maze, Cell cell);

/// Metres; what heights count from in a cell: its floor, or over a hole the storey's height 0.
inline double groundOf(const Maze& maze, Cell cell) {
    return floorHeight(maze, cell).value_or(maze.elevationOf(cell.storey));
}

/// The same for a place. One on the rim is in the maze.
double groundAt(const Maze& maze, Vec2 place, int storey = 0);

/// The point so many metres above the floor.
inline Vec3 onGround(const Maze& maze, Vec2 place, double above = 0, int storey = 0) {
    return atHeight(place, groundAt(maze, place, storey) + above);
}

/// Where an entity or a start is in the world.
Vec3 positionOf(const Maze& maze, const auto& thing) { return onGround(maze, thing.at, thing.elevation, thing.storey); }

/// The highest storey whose ground at a point is not above it; or else 0.
int storeyAt(const Maze& maze, Vec3 point);

/// In metres.
struct HeightRange {
    double low = 0;
    double high = 0;
};

/// From the lowest floor of any storey to the highest. A hole counts as its storey's height 0.
HeightRange floorRangeOf(const Maze& maze);

/// Metres; a body that falls to this height has lost.
double fatalHeightOf(const Maze& maze);

}  // namespace mazewright
