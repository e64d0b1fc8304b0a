#include "core/analysis/floor/relief.h"

#include "core/level/ceiling.h"
#include "core/level/outline.h"
#include "core/physics/collision_world.h"

namespace mazewright::analysis {

bool hasRelief(const Level& level) {
    const Maze& maze = level.maze;
    const auto isLifted = [](const auto& thing) { return thing.elevation != 0; };
    if (!maze.isFlat() || maze.hasOwnCeilings() || maze.hasOpenings() || !level.ramps->empty() ||
        isLifted(level.player) || std::ranges::any_of(*level.exits, isLifted) ||
        std::ranges::any_of(*level.doors, isLifted) || std::ranges::any_of(*level.sprites, isLifted) ||
        std::ranges::any_of(*level.teleporters, isLifted))
        return true;
    const double lift = liftOf(level.player);
    const auto isLow = [&](double top) { return lift > 0 && top > 0 && top <= lift + 2 * kLevelSlack; };
    bool found = isLow(maze.wallHeight);
    for (const auto& entry : maze.legend) found = found || isLow(maze.heightOf(entry.first));
    forEachSolid(level, [&](const auto&, std::size_t, const Solid& solid) {
        found = found || (solid.halfSize.x > 0 && (isLow(solid.top) || (solid.bottom < 0 && solid.top <= kLevelSlack)));
    });
    return found;
}

HeightRange reliefOf(const Level& level) {
    if (!hasRelief(level)) return {};
    const HeightRange floors = floorRangeOf(level.maze);
    HeightRange range{std::min(floors.low, 0.0), topOf(level.maze)};
    forEachSolid(level, [&](const auto&, std::size_t, const Solid& solid) {
        range = {std::min(range.low, solid.bottom), std::max(range.high, solid.top)};
    });
    return range;
}

double topSpeedOf(const Level& level) {
    constexpr double kAny = 1e6;
    const Movers& movers = level.settings.movers;
    switch (level.player.mover) {
        case Mover::Walk: return movers.walk.speed;
        case Mover::Racer: return movers.racer.maxSpeed.value_or(kAny);
        case Mover::Drift:
            return movers.drift.maxSpeed.value_or(movers.drift.drag > 0 ? movers.drift.thrust / movers.drift.drag
                                                                        : kAny);
        case Mover::Car: break;
    }
    // Past its limits only drag holds a car back.
    const CarTuning& car = movers.car;
    if (!car.maxSpeed || car.overspeedDrag <= 0) return kAny;
    const double push = std::max(car.accel, car.brake);
    return std::max({*car.maxSpeed, car.maxReverse, push / car.overspeedDrag}) +
           push * level.settings.physics.tickSeconds();
}

double airTime(double gravity, double jump, double rise) {
    if (rise > jump + kLevelSlack) return -1;
    return std::sqrt(2 * jump / gravity) + std::sqrt(2 * std::max(jump - rise, 0.0) / gravity);
}

}  // namespace mazewright::analysis
