#include "core/analysis/floor/survey.h"

#include "core/physics/clear_place.h"
#include "core/sim/fittings.h"

namespace mazewright::analysis {

bool canMove(const Level& level) {
    const Movers& movers = level.settings.movers;
    switch (level.player.mover) {
        case Mover::Walk: return movers.walk.speed > 0;
        case Mover::Car: return std::max(movers.car.accel, movers.car.brake) > movers.car.friction;
        case Mover::Racer: return movers.racer.accel > 0 && movers.racer.maxSpeed != 0.0;
        case Mover::Drift: return movers.drift.thrust > 0 && movers.drift.maxSpeed != 0.0;
    }
    return true;
}

Survey::Survey(const CollisionWorld& collisions, Fit fit, const Budget& allowed, WallTops tops,
               std::vector<Blocker> discs)
    : world(collisions),
      level(world.level()),
      budget(allowed),
      relief(reliefOf(level)),
      start(startState(world)),
      home(Leaper(world).drop(start.body, start.doors).value_or(start.body.feet)),
      moves(canMove(level)),
      mesh(world, fit, tops, budget, std::move(discs)),
      zones(mesh, budget),
      startSpot(locate(home, mesh.withDiscsOpen(start.doors))) {
    if (!mesh.isFlat() && moves) leaps.emplace(world, mesh, zones, budget);
    const std::vector<double> open(start.doors.size(), 1);
    for (std::size_t pad = 0; pad < start.wiring->landings.size(); ++pad) {
        const std::optional<std::size_t> to = start.wiring->landings[pad];
        const auto spotOf = [&](std::size_t index) {
            std::optional<Vec3> feet = landingOn(world, (*level.teleporters)[index], open);
            if (feet) feet = Leaper(world).drop({*feet, false}, open);
            return feet ? locate(*feet, open) : std::nullopt;
        };
        const std::optional<Spot> entry = to ? spotOf(pad) : std::nullopt;
        const std::optional<Spot> landing = to ? spotOf(*to) : std::nullopt;
        if (entry && landing) teleports.emplace(zones.of(entry->node), zones.of(landing->node));
    }
}

Vec3 Survey::feetAt(const Spot& spot, DoorOpenings doors) const {
    const Vec3 feet = atHeight(spot.at, spot.height);
    return mesh.isFlat() ? feet : standAt(world, gaitOf(level), feet, doors).value_or(feet);
}

std::optional<Spot> Survey::locate(Vec3 feet, DoorOpenings doors) const {
    return mesh.isFlat() ? mesh.locate(feet, doors) : mesh.locate(feet, doors, level.player.radius);
}

}  // namespace mazewright::analysis
