#pragma once

#include <cstdint>

#include "core/analysis/floor/polygon.h"
#include "core/base/budget.h"

namespace mazewright::analysis {

// Places here are measured from the north-west corner of a tile.

/// A solid near a tile.
struct Blocker {
    Solid solid;
    /// Its place in the level's list. Numbers past the doors are for discs that act on a body, which count as doors
    /// that are open when they may be crossed.
    std::optional<std::uint32_t> door = {};
};

/// A disc holds a body's centre, where a solid meets its side. This is the solid that takes the same floor.
inline Blocker shrunk(Blocker disc, double radius) {
    disc.solid.halfSize = disc.solid.halfSize - Vec2{radius, radius};
    return disc;
}

/// The way to another piece of the same tile.
struct Link {
    std::uint32_t piece = 0;
    Portal portal;
};

/// A stretch of a tile's side that a piece touches.
struct Opening {
    std::uint32_t piece = 0;
    std::uint32_t side = 0;  ///< 0 is north, and on clockwise.
    double low = 0;          ///< Metres east or south along the side.
    double high = 0;
};

/// A convex patch of free floor.
struct Piece {
    Polygon outline;
    std::vector<std::uint32_t> doors = {};  ///< It is free only when all of these are open.
    Vec2 middle = {};
    double area = 0;
    std::vector<Link> links = {};
    std::vector<Opening> openings = {};
    bool isNook = false;  ///< No way leads through it that does not lead past it too.
};

/// A corner of an obstacle that a taut string can catch on.
struct Corner {
    Vec2 at;
    Vec2 within;  ///< A hair inside the obstacle, which tells on what side of a string through `at` that lies.
    std::optional<std::uint32_t> door;
};

/// The free floor of one tile. Tiles with the same surroundings share a plan.
struct TilePlan {
    std::vector<Piece> pieces;
    std::array<std::vector<Opening>, 4> sides;
    std::vector<Corner> corners;
};

/// Cuts what the blockers take from a disc's centre out of `floor`, which lies in the tile's square. Only taut strings
/// need the corners.
TilePlan planTile(double side, const Polygon& floor, const std::vector<Blocker>& blockers, double radius, Fit fit,
                  bool withCorners, const Budget& budget);

}  // namespace mazewright::analysis
