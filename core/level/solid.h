#pragma once

#include "core/level/ground.h"

namespace mazewright {

/// An upright box or cylinder: the one description of a shape that the plan, the meshes and the physics share.
struct Solid {
    Vec2 centre;
    Vec2 halfSize;  ///< x across `forward`, z along it. Both are the radius of a cylinder.
    double bottom = 0;
    double top = 0;
    Vec2 forward{0, -1};  ///< A unit vector.
    bool round = false;

    /// From the solid's own frame, which is the world's at facing 0, and back.
    Vec2 toWorld(Vec2 local) const { return centre + rightOf(forward) * local.x - forward * local.z; }
    Vec2 toLocal(Vec2 place) const { return {dot(place - centre, rightOf(forward)), -dot(place - centre, forward)}; }

    /// Clockwise on the plan, from the front left.
    std::array<Vec2, 4> corners() const;
    Area bounds() const;
    /// The nearest point of the solid or its footprint; a point inside is its own answer.
    Vec2 nearest(Vec2 place) const;
    Vec3 nearest(Vec3 place) const { return atHeight(nearest(onFloor(place)), std::clamp(place.y, bottom, top)); }
    bool operator==(const Solid&) const = default;
};

/// Turns heights above the floor into heights in the world.
inline Solid onGround(const Maze& maze, Solid solid) {
    const double ground = groundAt(maze, solid.centre);
    solid.bottom += ground;
    solid.top += ground;
    return solid;
}

inline Solid uprightCylinder(const Maze& maze, Vec2 at, double radius, double bottom, double top) {
    return onGround(maze, {.centre = at, .halfSize = {radius, radius}, .bottom = bottom, .top = top, .round = true});
}

/// The wall or block of a site. It has no height when the site is open or a patch of floor.
Solid solidOf(const Maze& maze, Site site);
/// The slab over the whole maze, whether or not the maze has a ceiling.
Solid ceilingOf(const Maze& maze);

}  // namespace mazewright
