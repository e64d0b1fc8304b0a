#pragma once

#include "core/level/ground.h"

namespace mazewright {

/// An upright box, cylinder or wedge: the one description of a shape that the plan, the meshes and the physics share.
struct Solid {
    Vec2 centre;
    Vec2 halfSize;  ///< x across `forward`, z along it. Both are the radius of a cylinder.
    double bottom = 0;
    double top = 0;
    Vec2 forward{0, -1};  ///< A unit vector.
    bool round = false;
    bool sloped = false;  ///< The top climbs along `forward`, from `bottom` at the back to `top` at the front.

    /// Metres up for each metre along `forward`.
    double slope() const { return sloped ? (top - bottom) / (2 * halfSize.z) : 0; }
    /// The height of the highest part of the top under a disc, which must reach the footprint.
    double topUnder(Vec2 place, double radius = 0) const;

    /// From the solid's own frame, which is the world's at facing 0, and back.
    Vec2 toWorld(Vec2 local) const { return centre + rightOf(forward) * local.x - forward * local.z; }
    Vec2 toLocal(Vec2 place) const { return {dot(place - centre, rightOf(forward)), -dot(place - centre, forward)}; }

    /// Clockwise on the plan, from the front left.
    std::array<Vec2, 4> corners() const;
    Area bounds() const {
        const Vec2 turned{std::abs(forward.z) * halfSize.x + std::abs(forward.x) * halfSize.z,
                          std::abs(forward.x) * halfSize.x + std::abs(forward.z) * halfSize.z};
        const Vec2 half = round ? halfSize : turned;
        return {centre - half, centre + half};
    }
    /// The nearest point of the solid or its footprint; a point inside is its own answer.
    Vec2 nearest(Vec2 place) const {
        if (round)
            return distance(place, centre) <= halfSize.x ? place : centre + normalized(place - centre) * halfSize.x;
        const Area footprint{-halfSize, halfSize};
        const Vec2 local = toLocal(place);
        return footprint.contains(local) ? place : toWorld(footprint.nearest(local));
    }
    Vec3 nearest(Vec3 place) const;
    bool operator==(const Solid&) const = default;
};

/// Turns heights above a storey's floor into heights in the world.
inline Solid onGround(const Maze& maze, Solid solid, int storey = 0) {
    const double ground = groundAt(maze, solid.centre, storey);
    solid.bottom += ground;
    solid.top += ground;
    return solid;
}

inline Solid uprightCylinder(Vec3 base, double radius, double height) {
    return {
        .centre = onFloor(base), .halfSize = {radius, radius}, .bottom = base.y, .top = base.y + height, .round = true};
}

/// The heights between which something stands that is `height` tall, on one cell or between two of one storey. It
/// reaches from the lower floor to above the higher one, and ends under any floor overhead.
/// With `upTo` it reaches at least that height in the world.
HeightRange spanBetween(const Maze& maze, Cell one, Cell other, double height, std::optional<double> upTo = {});
/// The same for a door, which rises to the lower of the cells' own ceilings.
HeightRange doorSpanBetween(const Maze& maze, Cell one, Cell other, double elevation);

/// Metres; the height at which the solid ground ends. Nothing that falls into a hole is still in play there.
inline double groundBottomOf(const Maze& maze) { return kLowestRises * maze.rise - 10 * kFatalFall; }

/// The height at which a floor of a storey ends below. A raised one is solid down to the storey's own slab.
double undersideOf(const Maze& maze, int storey, double floor);

/// The wall, block, floor or own ceiling of a site, with any opening filled in: see forEachPiece(). It has no height
/// when the site is open, a patch of floor, a hole or sky.
Solid solidOf(const Maze& maze, Site site);

/// The slab over the top storey, whether or not the maze has a ceiling.
Solid ceilingOf(const Maze& maze);

}  // namespace mazewright
