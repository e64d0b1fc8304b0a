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
std::optional<Vec2> searchCells(const Maze& maze, Vec2 centre, Fits fits) {
    constexpr int kMostTries = 100'000;  // Ends the search for a body that is too wide for every corridor.
    const Cell middle = maze.cellAt(centre);
    int tries = 0;
    for (int ring = 0; ring <= std::max(maze.columns(), maze.rows()) && tries < kMostTries; ++ring) {
        for (int down = -ring; down <= ring; ++down) {
            for (int across = -ring; across <= ring; across += std::abs(down) == ring ? 1 : 2 * ring) {
                const Cell cell{middle.column + across, middle.row + down};
                if (!isFree(maze, cell)) continue;
                ++tries;
                if (const Vec2 place = maze.centreOf(cell); fits(place)) return place;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Vec2> clearPlaceNear(const CollisionWorld& world, Vec2 at, BodyShape body, DoorOpenings doors) {
    if (!world.bodyOverlaps(at, body, doors)) return at;
    const Maze& maze = world.level().maze;
    const auto fits = [&](Vec2 place) {
        // A query costs by its area, and most places that a huge body is tried in have no room for a small one.
        for (double radius = maze.cell; radius < body.radius / 2; radius *= 2) {
            if (world.bodyOverlaps(place, {radius, body.height}, doors)) return false;
        }
        return !world.bodyOverlaps(place, {body.radius + kSkin, body.height}, doors);
    };
    const Vec2 inside = maze.area().grown(-body.radius - kSkin).nearest(at);
    if (fits(inside)) return inside;
    const std::optional<Vec2> close = searchRings(inside, body.radius / 4, 4 * (maze.cell + body.radius), fits);
    return close ? close : searchCells(maze, inside, fits);
}

}  // namespace mazewright
