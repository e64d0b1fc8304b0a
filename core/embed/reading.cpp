// Gives the state of a game in the public types.

#include "core/embed/parts.h"
#include "core/level/subject.h"
#include "core/sim/enemies.h"
#include "core/sim/fittings.h"
#include "core/sim/race.h"

namespace mazewright::embed {

Player Game::player() const {
    const State& state = parts_->state;
    std::vector<std::string> keys;
    for (const auto& [name, count] : state.keys) keys.insert(keys.end(), static_cast<std::size_t>(count), name);
    return {.position = published(state.body.feet),
            .velocity = published(atHeight(state.body.velocity, state.body.climb)),
            .facing = state.body.facing,
            .aim = published(state.aim),
            .weapon = state.weapon,
            .ammo = ammoLeft(parts_->level(), state, state.weapon),
            .grounded = state.body.grounded,
            .storey = storeyAt(parts_->level().maze, state.body.feet),
            .weapons = carriedWeapons(parts_->level(), state),
            .keys = std::move(keys),
            .health = state.health};
}

Camera Game::camera() const {
    const Pose& pose = parts_->camera.pose;
    return {.rig = std::string(choiceName(parts_->camera.rig)),
            .position = published(pose.position),
            .forward = published(directionOf(pose.aim)),
            .fov = pose.fov,
            .radius = pose.radius};
}

std::vector<Shot> Game::shots() const {
    std::vector<Shot> all;
    for (const inner::Shot& shot : parts_->state.shots) {
        all.push_back(
            {shot.id, shot.weapon, published(shot.position), published(shot.direction), shot.stuck, shot.hostile});
    }
    return all;
}

std::vector<Target> Game::targets() const {
    const double seconds = secondsOf(parts_->level(), parts_->state);
    std::vector<Target> all;
    for (const inner::Target& target : *parts_->level().targets) {
        const TargetState& progress = parts_->state.targets[all.size()];
        all.push_back({reportedId(target, all.size()),
                       published(targetCentre(parts_->level(), parts_->state, all.size(), seconds)), target.radius,
                       target.hits - progress.hitsTaken, target.required, progress.waiting,
                       alertnessOf(parts_->level(), parts_->state, all.size())});
    }
    return all;
}

std::vector<Door> Game::doors() const {
    std::vector<Door> all;
    for (const inner::Door& door : *parts_->level().doors) {
        all.push_back({reportedId(door, all.size()), parts_->state.doors[all.size()],
                       door.isLocked() && !parts_->state.unlocked[all.size()]});
    }
    return all;
}

std::vector<Fitting> Game::fittings() const {
    std::vector<Fitting> all;
    forEachFitting(parts_->level(), parts_->state, [&]<class Kind>(const Kind& entity, std::size_t index, bool isOn) {
        all.push_back({std::string(Kind::kKind.noun), reportedId(entity, index),
                       published(positionOf(parts_->level().maze, entity)), isOn});
    });
    return all;
}

std::string Game::usable() const {
    const std::optional<Thing> thing = usableFrom(*parts_->world, parts_->state);
    return thing ? reportedId(parts_->level(), thing->part, thing->index) : "";
}

Race Game::race() const {
    const Level& level = parts_->level();
    const std::optional<std::size_t> next = nextCheckpoint(level, parts_->state);
    return {isRace(level) ? level.settings.race.laps : 0, static_cast<int>(parts_->state.race.lapEnds.size()),
            next ? (*level.triggers)[*next].id : ""};
}

std::optional<double> Game::timeLimit() const { return parts_->level().settings.timeLimit; }
int Game::tickRate() const { return parts_->level().settings.physics.tickRate; }
std::int64_t Game::tick() const { return parts_->state.tick; }
std::int64_t Game::score() const { return parts_->state.score; }
std::optional<std::int64_t> Game::wonAt() const { return parts_->state.wonAt; }
std::optional<std::int64_t> Game::lostAt() const { return parts_->state.lostAt; }
std::uint64_t Game::hash() const { return hashOf(parts_->state); }

}  // namespace mazewright::embed
