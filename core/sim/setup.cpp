// Fits a state to a level: at the start, and again after each edit during play.

#include <unordered_map>

#include "core/physics/clear_place.h"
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
    state.targetsLeft = static_cast<int>(targetsLeft(level, factsOf(state)).size());
    state.winnable = hasGoal(level);
}

void moveClear(State& state, const CollisionWorld& world) {
    Body& body = state.body;
    Gait gait = gaitOf(world.level());
    const Vec3 clear = clearPlaceNear(world, gait, body.feet, state.doors).value_or(body.feet);
    if (onFloor(clear) != body.at()) body.wall.reset();
    body.feet = clear;
    body.stepped = 0;
    body.path.assign(1, {clear, 0});  // The last slide may now run through a solid.
    gait.step = 0;
    if (body.grounded) body.grounded = march(world, gait, state.doors, body, {}, 0).end.grounded;
}

/// The player goes with the floor, as things do.
void followFloor(Body& body, const Maze& before, const Maze& after) {
    const int storey = storeyAt(before, body.feet);
    const std::optional<double> was = floorHeight(before, before.cellAt(body.at(), storey));
    const std::optional<double> is = floorHeight(after, after.cellAt(body.at(), storey));
    if (body.grounded && was && is) body.feet.y += *is - *was;
}

}  // namespace

State startState(const CollisionWorld& world, const std::optional<Start>& start) {
    const Level& level = world.level();
    State state;
    state.body.feet = start ? positionOf(level.maze, *start) : positionOf(level.maze, level.player);
    state.body.facing = wrapHeading(start ? start->facing : level.player.facing);
    state.aim = {state.body.facing, 0};
    state.weapon = level.player.weapon;
    state.targets.resize(level.targets->size());
    state.doors.resize(level.doors->size());
    recount(state, level);
    moveClear(state, world);
    return state;
}

void followEdit(State& state, const Level& before, const CollisionWorld& world) {
    const Level& level = world.level();
    carryProgress(state.targets, before.targets, level.targets);
    carryProgress(state.doors, before.doors, level.doors);
    recount(state, level);
    state.locksChanged = true;
    followFloor(state.body, before.maze, level.maze);
    moveClear(state, world);

    const Player& player = level.player;
    if (player.weapon != before.player.weapon || !carries(player, state.weapon)) state.weapon = player.weapon;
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
