#include "core/level/ground.h"

#include <limits>

#include "core/level/cells.h"

namespace mazewright {

std::optional<double> floorHeight(const Maze& maze, Cell cell) {
    if (!maze.contains(floorOf(cell))) return cell.storey == 0 ? std::optional(0.0) : std::nullopt;
    const std::optional<int> rises = risesOf(maze.at(floorOf(cell)));
    if (!rises) return std::nullopt;
    return maze.elevationOf(cell.storey) + *rises * maze.rise;
}

double groundAt(const Maze& maze, Vec2 place, int storey) {
    Cell cell = maze.cellAt(place, storey);
    if (maze.area().contains(place))
        cell = {std::min(cell.column, maze.columns() - 1), std::min(cell.row, maze.rows() - 1), storey};
    return groundOf(maze, cell);
}

int storeyAt(const Maze& maze, Vec3 point) {
    constexpr double kRounding = 1e-5;  // Metres.
    int storey = maze.storeyCount() - 1;
    while (storey > 0 && groundAt(maze, onFloor(point), storey) > point.y + kRounding) --storey;
    return storey;
}

double fatalHeightOf(const Maze& maze) {
    std::optional<double> lowest;
    for (int storey = 0; storey < maze.storeyCount(); ++storey) {
        for (const auto& entry : maze.floorMarks(storey)) {
            const std::optional<int> rises = risesOf(entry.first);
            if (!rises) continue;
            const double height = maze.elevationOf(storey) + *rises * maze.rise;
            lowest = std::min(height, lowest.value_or(height));
        }
    }
    return std::max(lowest.value_or(0) - kFatalFall, groundBottomOf(maze));
}

HeightRange floorRangeOf(const Maze& maze) {
    HeightRange range{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
    for (int storey = 0; storey < maze.storeyCount(); ++storey) {
        for (const auto& entry : maze.floorMarks(storey)) {
            const double height = maze.elevationOf(storey) + risesOf(entry.first).value_or(0) * maze.rise;
            range = {std::min(range.low, height), std::max(range.high, height)};
        }
    }
    return range;
}

}  // namespace mazewright
