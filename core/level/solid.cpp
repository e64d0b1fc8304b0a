#include "core/level/solid.h"

namespace mazewright {

std::array<Vec2, 4> Solid::corners() const {
    return {toWorld(-halfSize), toWorld({halfSize.x, -halfSize.z}), toWorld(halfSize),
            toWorld({-halfSize.x, halfSize.z})};
}

Area Solid::bounds() const {
    const Vec2 turned{std::abs(forward.z) * halfSize.x + std::abs(forward.x) * halfSize.z,
                      std::abs(forward.x) * halfSize.x + std::abs(forward.z) * halfSize.z};
    const Vec2 half = round ? halfSize : turned;
    return {centre - half, centre + half};
}

Vec2 Solid::nearest(Vec2 place) const {
    if (round) return distance(place, centre) <= halfSize.x ? place : centre + normalized(place - centre) * halfSize.x;
    const Area footprint{-halfSize, halfSize};
    const Vec2 local = toLocal(place);
    return footprint.contains(local) ? place : toWorld(footprint.nearest(local));
}

Solid solidOf(const Maze& maze, Site site) {
    const double half = maze.cell / 2;
    const double skin = maze.wallThickness / 2;
    const double top = maze.heightOf(maze.at(site));
    const Vec2 corner = maze.cornerOf({site.column, site.row});
    if (site.layer == Layer::NorthEdge) return onGround(maze, {corner + Vec2{half, 0}, {half + skin, skin}, 0, top});
    if (site.layer == Layer::WestEdge) return onGround(maze, {corner + Vec2{0, half}, {skin, half + skin}, 0, top});
    return onGround(maze, {corner + Vec2{half, half}, {half, half}, 0, top});
}

Solid ceilingOf(const Maze& maze) {
    return onGround(
        maze, {maze.area().centre(), maze.area().size() / 2, maze.wallHeight, maze.wallHeight + maze.wallThickness});
}

}  // namespace mazewright
