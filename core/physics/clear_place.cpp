#include "core/physics/clear_place.h"

#include "core/base/heading.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

/// Looks outward in rings, a few cells far, and homes in on the edge of the free floor.
template <class Fits>
std::optional<Vec2> searchRings(Vec2 centre, double firstStep, double farthest, Fits fits) {
    constexpr int kSpokes = 32;
    constexpr int kHalvings = 12;
    for (double inner = 0; inner < farthest;) {
        const double outer = inner + std::max(firstStep, inner / 16);
        std::optional<Vec2> best;
        for (int spoke = 0; spoke < kSpokes; ++spoke) {
            const Vec2 direction = directionOf(360.0 * spoke / kSpokes);
            Vec2 blocked = centre + direction * inner;
            Vec2 clear = centre + direction * outer;
            if (!fits(clear)) continue;
            for (int halving = 0; halving < kHalvings; ++halving) {
                const Vec2 middle = (blocked + clear) / 2;
                (fits(middle) ? clear : blocked) = middle;
            }
            if (!best || distance(clear, centre) < distance(*best, centre)) best = clear;
        }
        if (best) return best;
        inner = outer;
    }
    return std::nullopt;
}

/// Far out the spokes of a ring would miss a corridor, so this tries the middles of free cells, nearest first.
template <class Fits>
std::optional<Vec2> searchCells(const Maze& maze, Vec2 centre, int storey, Fits fits) {
    constexpr int kMostTries = 100'000;  // Ends the search for a body that is too wide for every corridor.
    const Cell middle = maze.cellAt(centre);
    int tries = 0;
    for (int ring = 0; ring <= std::max(maze.columns(), maze.rows()) && tries < kMostTries; ++ring) {
        for (int down = -ring; down <= ring; ++down) {
            for (int across = -ring; across <= ring; across += std::abs(down) == ring ? 1 : 2 * ring) {
                const Cell cell{middle.column + across, middle.row + down, storey};
                if (!isFree(maze, cell)) continue;
                ++tries;
                if (const Vec2 place = maze.centreOf(cell); fits(place)) return place;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Vec3> standAt(const CollisionWorld& world, const Gait& gait, Vec3 feet, DoorOpenings doors) {
    if (!world.bodyOverlapsAt(feet, gait.shape, doors)) return feet;
    const Vec2 at = onFloor(feet);
    const double radius = gait.shape.radius;
    std::vector<Obstacle> column = world.columnAlong(at, at, gait.shape, doors);
    std::ranges::sort(column, {}, [](const Obstacle& each) { return each.solid.bottom; });
    Vec3 lifted = feet;
    for (const auto& [solid, name] : column) {
        const double lowest = solid.sloped && gait.climbs(solid) ? solid.bottom : solid.top;
        if (lowest <= lifted.y + gait.step + kLevelSlack && distance(solid.nearest(at), at) < radius - kOverlapDepth)
            lifted.y = std::max(lifted.y, solid.topUnder(at, radius));
    }
    return lifted != feet && !world.bodyOverlapsAt(lifted, gait.shape, doors) ? std::optional(lifted) : std::nullopt;
}

std::optional<Vec3> clearPlaceNear(const CollisionWorld& world, const Gait& gait, Vec3 feet, DoorOpenings doors) {
    if (const std::optional<Vec3> there = standAt(world, gait, feet, doors)) return there;
    const Maze& maze = world.level().maze;
    const int storey = storeyAt(maze, feet);
    const double above = std::max(feet.y - groundAt(maze, onFloor(feet), storey), 0.0);
    return clearFloorNear(world, gait, onFloor(feet), storey, above, doors);
}

std::optional<Vec3> clearFloorNear(const CollisionWorld& world, const Gait& gait, Vec2 at, int storey, double above,
                                   DoorOpenings doors) {
    const Maze& maze = world.level().maze;
    const BodyShape body = gait.shape;
    const auto standWith = [&](Vec2 place, double radius) {
        Gait sized = gait;
        sized.shape.radius = radius;
        return standAt(world, sized, onGround(maze, place, above, storey), doors);
    };
    const auto fits = [&](Vec2 place) {
        // Well clear of a hole's edge, and not just short of falling.
        const double margin = std::min(body.radius, maze.cell / 4);
        for (const Vec2 way : {Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}}) {
            if (!floorHeight(maze, maze.cellAt(place + way * margin, storey))) return false;
        }
        // A query costs by its area, and most places that a huge body is tried in have no room for a small one.
        for (double radius = maze.cell; radius < body.radius / 2; radius *= 2) {
            if (!standWith(place, radius)) return false;
        }
        return standWith(place, body.radius + kSkin).has_value();
    };
    const Vec2 inside = maze.area().grown(-body.radius - kSkin).nearest(at);
    std::optional<Vec2> found =
        fits(inside) ? inside : searchRings(inside, body.radius / 4, 4 * (maze.cell + body.radius), fits);
    if (!found) found = searchCells(maze, inside, storey, fits);
    return found ? standWith(*found, body.radius) : std::nullopt;
}

}  // namespace mazewright
