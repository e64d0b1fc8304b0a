#pragma once

#include <set>

#include "core/level/cells.h"
#include "core/level/solid.h"

namespace mazewright {

// Walls are cut into a post at each corner and a panel between the posts, so that no two faces lie in one place.

/// Walls show over the blocks, floors and ceilings that they are flush with. Ramps and boxes show over walls.
constexpr int kWallRank = 1;

/// The edge that leaves a corner in one direction.
constexpr Site armOf(Cell corner, std::size_t side) {
    return {side % 2 == 0 ? Layer::WestEdge : Layer::NorthEdge, corner.column - (side == 3 ? 1 : 0),
            corner.row - (side == 0 ? 1 : 0), corner.storey};
}

/// The part between the posts of something that stands on an edge.
inline Solid panelOf(const Maze& maze, Site edge, Solid whole) {
    (edge.layer == Layer::NorthEdge ? whole.halfSize.x : whole.halfSize.z) -= maze.wallThickness;
    return whole;
}

/// Of the face of a wall or block that looks toward a side.
inline const std::string& faceMaterial(const Maze& maze, Site site, std::size_t side) {
    const std::optional<std::string>& own = maze.styleOf(maze.at(site)).faces.at(side);
    return own ? *own : maze.materialOf(maze.at(site));
}

/// Whether a wall or block of a style has a face of one of the `clear` materials.
inline bool isClear(const Maze& maze, Mark mark, const std::set<std::string>& clear) {
    const auto isAmong = [&](const std::optional<std::string>& name) { return name && clear.contains(*name); };
    return clear.contains(maze.materialOf(mark)) || std::ranges::any_of(maze.styleOf(mark).faces, isAmong);
}

inline bool isSeenThrough(const Maze& maze, Mark mark, const std::set<std::string>& clear) {
    return maze.styleOf(mark).opening != Opening::None || isClear(maze, mark, clear);
}

}  // namespace mazewright
