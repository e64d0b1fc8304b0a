#include "core/analysis/enemy_sight.h"

#include "core/level/cells.h"
#include "core/sim/enemies.h"

namespace mazewright {
namespace {

/// The highest top at a place that is less than a jump and a step above the floor, or else the floor. On a ramp, that.
std::optional<Vec3> standingPlace(const CollisionWorld& world, Vec2 at, int storey) {
    const Level& level = world.level();
    const std::optional<double> floor = floorHeight(level.maze, level.maze.cellAt(at, storey));
    const double ground = groundAt(level.maze, at, storey);
    std::optional<double> top = floor;
    for (const auto& [solid, name] :
         world.columnAlong(at, at, {kSkin, 0}, {}, {ground, ground + level.maze.wallHeight})) {
        const bool isClimbed = solid.sloped || solid.top <= ground + level.player.step + level.player.jump;
        if (isClimbed && solid.nearest(at) == at) top = std::max(top.value_or(ground), solid.topUnder(at));
    }
    return top ? std::optional(atHeight(at, *top)) : std::nullopt;
}

}  // namespace

std::vector<SightStrip> sightOfEnemy(const Level& level, const Target& enemy, int storey, const Budget& budget) {
    constexpr double kMostSamples = 200;  // Along a side.
    const Maze& maze = level.maze;
    const double reach = std::max(enemy.attack.weapon ? enemy.attack.range : 0, enemy.chase > 0 ? kFarthestSight : 0);
    const Area around{maze.area().nearest(enemy.at - Vec2{reach, reach}),
                      maze.area().nearest(enemy.at + Vec2{reach, reach})};
    // Samples that halve the cells end where walls stand.
    double step = maze.cell / 16;
    while (std::max(around.size().x, around.size().z) / step > kMostSamples) step *= 2;
    const Vec2 offset = (around.min - maze.origin) / step;
    const Vec2 first = maze.origin + Vec2{std::floor(offset.x), std::floor(offset.z)} * step;

    std::vector<SightStrip> strips;
    try {
        const CollisionWorld world(level, &budget);
        const std::vector<double> doors = startState(world).doors;
        const Vec3 centre = positionOf(maze, enemy);
        for (int row = 0; first.z + (row + 0.5) * step < around.max.z; ++row) {
            bool goesOn = false;
            for (int column = 0; first.x + (column + 0.5) * step < around.max.x; ++column) {
                const Area area{first + Vec2{column * step, row * step},
                                first + Vec2{(column + 1) * step, (row + 1) * step}};
                const std::optional<Vec3> feet = standingPlace(world, area.centre(), storey);
                const bool isUnderFire =
                    feet && enemy.attack.weapon && isInRange(level.player, enemy.attack, centre, *feet);
                const bool isSeen = feet && (isUnderFire || enemy.chase > 0) &&
                                    !world.sphereOverlaps(*feet + kUp * (level.player.height / 2), 0, doors) &&
                                    sightOf(world, centre, *feet, doors);
                const bool joins = std::exchange(goesOn, isSeen);
                if (!feet || !isSeen) continue;
                if (joins && strips.back().isUnderFire == isUnderFire && strips.back().height == feet->y) {
                    strips.back().area.max = area.max;
                } else {
                    strips.push_back({area, feet->y, isUnderFire});
                }
            }
        }
    } catch (const OutOfTime&) {
        return {};
    }
    return strips;
}

}  // namespace mazewright
