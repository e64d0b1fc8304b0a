#include "core/edit/doors.h"

#include "core/edit/entities.h"
#include "core/edit/sites.h"
#include "core/level/cells.h"
#include "core/level/solid.h"

namespace mazewright {

Door fittedDoor(const Maze& maze, Door door, Site site, Vec2 pointer) {
    const auto blocksBeside = [&](std::size_t side) {
        const Cell cell = cellOf(site);
        return int{maze.isSolid(blockOf(stepped(cell, side)))} + int{maze.isSolid(blockOf(stepped(cell, side + 2)))};
    };
    const bool runsSouth =
        site.layer == Layer::Block ? blocksBeside(0) > blocksBeside(1) : site.layer == Layer::WestEdge;
    const double across = runsSouth ? 90 : 0;
    if (std::fmod(door.facing - across, 180) != 0) door.facing = across;

    Vec2 at = solidOf(maze, site).centre;
    const auto cells = static_cast<long>(door.width.value_or(maze.cell) / maze.cell + 1e-6);
    const Vec2 along = runsSouth ? Vec2{0, 1} : Vec2{1, 0};
    if (cells > 0 && cells % 2 == 0) at = at + along * std::copysign(maze.cell / 2, dot(pointer - at, along));
    door.at = tidied(at);
    door.storey = site.storey;
    return door;
}

std::vector<Site> sitesOf(const Maze& maze, const Door& door) {
    const Solid slab = solidOf(maze, door);
    const Layer along = std::abs(slab.forward.x) > std::abs(slab.forward.z) ? Layer::WestEdge : Layer::NorthEdge;
    const double extent = std::min(slab.halfSize.x - maze.cell / 4, length(maze.area().size()));
    const int steps = std::max(static_cast<int>(extent / (maze.cell / 2)), 0);
    std::vector<Site> sites;
    for (int step = -steps; step <= steps; ++step) {
        const Vec2 place = door.at + rightOf(slab.forward) * (step * maze.cell / 2);
        const auto isAt = [&](Site site) { return distance(solidOf(maze, site).centre, place) < maze.cell * 0.3; };
        const Site edge = nearestEdge(maze, place, door.storey);
        const Site block = blockOf(maze.cellAt(place, door.storey));
        if (edge.layer == along && isAt(edge)) {
            sites.push_back(edge);
        } else if (maze.contains(block) && isAt(block)) {
            sites.push_back(block);
        }
    }
    return sites;
}

}  // namespace mazewright
