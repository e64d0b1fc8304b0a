// Fits a state to a level: at the start, and again after each edit during play.

#include <unordered_map>

#include "core/physics/clear_place.h"
#include "core/sim/doors.h"
#include "core/sim/pursuit.h"
#include "core/sim/shots.h"

namespace mazewright {
namespace {

/// The progress of each entity in its new place in the list. A level that was read again has new serials,
/// so a written id identifies an entity too.
template <class Kind, class Progress>
void carryProgress(std::vector<Progress>& progress, const EntityList<Kind>& before, const EntityList<Kind>& after) {
    if (before.sharesWith(after)) return;
    std::unordered_map<Serial, Progress> bySerial;
    std::unordered_map<std::string_view, Progress> byId;
    for (std::size_t index = 0; index < std::min(before->size(), progress.size()); ++index) {
        const Kind& entity = (*before)[index];
        bySerial.emplace(entity.serial, progress[index]);
        if (!entity.id.empty()) byId.emplace(entity.id, progress[index]);
    }
    progress.clear();
    for (const Kind& entity : *after) {
        if (const auto same = bySerial.find(entity.serial); same != bySerial.end()) {
            progress.push_back(same->second);
        } else {
            const auto named = byId.find(entity.id);
            progress.push_back(named != byId.end() ? named->second : Progress{});
        }
    }
}

void recount(State& state, const Level& level) {
    state.score = 0;
    for (std::size_t index = 0; index < state.targets.size(); ++index) {
        if (state.targets[index].down) state.score += (*level.targets)[index].points;
    }
    state.targetsLeft = static_cast<int>(targetsLeft(level, state.facts).size());
    state.winnable = hasGoal(level);
}

void moveClear(State& state, const CollisionWorld& world) {
    const Vec3 feet = state.body.feet;
    putBody(state, world, clearPlaceNear(world, gaitOf(world.level()), feet, state.doors).value_or(feet));
}

/// Wires the state to the level as it is now, with each fact where its entity has gone.
void rewire(State& state, const Level& before, const Level& level) {
    const std::shared_ptr<const Wiring> old = std::exchange(state.wiring, std::make_shared<Wiring>(level));
    Facts facts;
    forEachKind([&]<class Kind>() {
        if (Kind::kKind.linkedAs != Refers::Fact) return;
        const auto first = state.facts.begin() + old->factOf<Kind>(0);
        Facts own(first, first + std::ssize(*before.list<Kind>()));
        carryProgress(own, before.list<Kind>(), level.list<Kind>());
        facts.insert(facts.end(), own.begin(), own.end());
    });
    facts.push_back(false);
    state.facts = std::move(facts);

    std::vector<int> ways(before.doors->size());
    for (const auto& [door, way] : state.stirred) ways[door] = way != 0 ? way : ways[door];
    carryProgress(ways, before.doors, level.doors);
    state.stirred.clear();
    for (std::uint32_t door = 0; door < ways.size(); ++door) state.stirred.push_back({door, ways[door]});
    carryProgress(state.unlocked, before.doors, level.doors);
    carryProgress(state.offAt, before.switches, level.switches);

    std::vector<bool> landed(before.teleporters->size());
    if (const std::optional<std::size_t> pad = std::exchange(state.landedOn, {})) landed[*pad] = true;
    carryProgress(landed, before.teleporters, level.teleporters);
    for (std::size_t index = 0; index < landed.size(); ++index) {
        if (landed[index]) state.landedOn = index;
    }
}

/// An edit that makes a target wait for something hides it again; one that frees it brings it out.
void refitAmbushes(State& state, const Level& before, const Level& level) {
    std::vector<std::vector<std::string>> waitedFor;
    for (const Target& target : *before.targets) waitedFor.push_back(target.appearsAfter);
    carryProgress(waitedFor, before.targets, level.targets);
    std::vector<bool> waits(state.targets.size());
    for (const auto& [index, facts] : state.wiring->ambushes) {
        waits[index] = !allHold(state.facts, facts) &&
                       (state.targets[index].waiting || waitedFor[index] != (*level.targets)[index].appearsAfter);
    }
    for (std::size_t index = 0; index < waits.size(); ++index) state.targets[index].waiting = waits[index];
}

/// A chaser goes back to its post when the designer moves it, stops it or builds over it.
void refitEnemies(State& state, const Level& before, const CollisionWorld& world) {
    const Level& level = world.level();
    state.enemies.resize(before.targets->size());
    carryProgress(state.enemies, before.targets, level.targets);
    std::vector<Vec3> posts;
    for (const Target& target : *before.targets) posts.push_back(positionOf(before.maze, target));
    carryProgress(posts, before.targets, level.targets);
    for (std::size_t index = 0; index < posts.size(); ++index) {
        const Target& target = (*level.targets)[index];
        EnemyState& enemy = state.enemies[index];
        if (!target.isEnemy()) enemy = {};
        const std::optional<Pursuit> was = std::exchange(enemy.pursuit, {});
        if (!was || target.chase == 0 || posts[index] != positionOf(level.maze, target)) continue;
        enemy.pursuit = startPursuit(world, target, was->centre(), state.doors);
        if (!enemy.pursuit) continue;
        // On a ramp it stands higher than the ground under its centre, which must not add up over edits.
        enemy.pursuit->lift = was->lift;
        enemy.pursuit->height = std::min(enemy.pursuit->height, was->lift + target.radius);
        enemy.pursuit->goal = was->goal;
    }
    if (state.wiring->enemies.empty()) state.enemies.clear();
}

/// The share that is left stays, so an edit never kills.
void refitHealth(State& state, const Player& before, const Player& player) {
    if (player.health == before.health) return;
    const double share = state.health && before.health ? *state.health / *before.health : 1;
    state.health = player.health ? std::optional(*player.health * share) : std::nullopt;
}

/// The player goes with the floor, as things do.
void followFloor(Body& body, const Maze& before, const Maze& after) {
    const int storey = storeyAt(before, body.feet);
    const std::optional<double> was = floorHeight(before, before.cellAt(body.at(), storey));
    const std::optional<double> is = floorHeight(after, after.cellAt(body.at(), storey));
    if (body.grounded && was && is) body.feet.y += *is - *was;
}

}  // namespace

void putBody(State& state, const CollisionWorld& world, Vec3 feet) {
    Body& body = state.body;
    if (onFloor(feet) != body.at()) body.wall.reset();
    body.feet = feet;
    body.stepped = 0;
    body.path.assign(1, {feet, 0});  // The last slide may now run through a solid.
    Gait gait = gaitOf(world.level());
    gait.step = 0;
    if (body.grounded) body.grounded = march(world, gait, state.doors, body, {}, 0).end.grounded;
}

State startState(const CollisionWorld& world, const std::optional<Start>& start) {
    const Level& level = world.level();
    State state;
    state.body.feet = start ? positionOf(level.maze, *start) : positionOf(level.maze, level.player);
    state.body.facing = wrapHeading(start ? start->facing : level.player.facing);
    state.aim = {state.body.facing, 0};
    state.weapon = level.player.weapon;
    state.targets.resize(level.targets->size());
    state.wiring = std::make_shared<Wiring>(level);
    state.facts.resize(state.wiring->owners.size());
    state.unlocked.resize(level.doors->size());
    state.offAt.resize(level.switches->size());
    for (std::size_t door = 0; door < level.doors->size(); ++door)
        state.doors.push_back(isToBeOpen(level, state, door) ? 1 : 0);
    for (const auto& ambush : state.wiring->ambushes) state.targets[ambush.first].waiting = true;
    if (!state.wiring->enemies.empty()) state.enemies.resize(level.targets->size());
    state.health = level.player.health;
    recount(state, level);
    moveClear(state, world);
    return state;
}

void followEdit(State& state, const Level& before, const CollisionWorld& world) {
    const Level& level = world.level();
    carryProgress(state.targets, before.targets, level.targets);
    carryProgress(state.doors, before.doors, level.doors);
    rewire(state, before, level);
    refitAmbushes(state, before, level);
    refitEnemies(state, before, world);
    refitHealth(state, before.player, level.player);
    const bool hasTime = !level.settings.timeLimit || secondsOf(level, state) < *level.settings.timeLimit;
    if (state.lostBy == Loss::Time && level.settings.timeLimit != before.settings.timeLimit && hasTime)
        state.lostAt.reset();
    if (level.settings.race.checkpoints.size() != before.settings.race.checkpoints.size()) state.race = {};
    recount(state, level);
    followFloor(state.body, before.maze, level.maze);
    moveClear(state, world);

    const Player& player = level.player;
    if (player.weapon != before.player.weapon || !carries(player, state, state.weapon)) state.weapon = player.weapon;
    if (player.mover != before.player.mover) {
        state.body.speed = dot(state.body.velocity, directionOf(state.body.facing));
        if (player.mover == Mover::Walk) state.body.facing = state.aim.heading;
        state.body.tilt = {};
    }

    std::erase_if(state.shots, [&](const Shot& shot) { return world.sphereOverlaps(shot.position, 0, state.doors); });
    std::vector<Event> untold;
    dropLooseShots(state, world, untold);
}

}  // namespace mazewright
