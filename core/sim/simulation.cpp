#include "core/sim/simulation.h"

#include <utility>

#include "core/level/subject.h"
#include "core/sim/movers.h"
#include "core/sim/shots.h"

namespace mazewright {
namespace {

Aim tidied(Aim aim) { return {wrapHeading(aim.heading), std::clamp(aim.pitch, -90.0, 90.0)}; }

void takeInput(State& state, const Player& player, const Input& input) {
    if (input.aim) {
        state.aim = tidied(*input.aim);
        state.aimGiven = true;
        if (player.mover == Mover::Walk) state.body.facing = state.aim.heading;
    }
    if (input.weapon && carries(player, *input.weapon)) state.weapon = *input.weapon;
}

void moveDoors(State& state, const CollisionWorld& world, std::vector<Event>& events) {
    const Level& level = world.level();
    const bool tryLocks = std::exchange(state.locksChanged, false) && !state.doors.empty();
    const std::vector<bool> unlocked = tryLocks ? unlockedDoors(level, factsOf(state)) : std::vector<bool>();
    bool anyMoved = false;
    for (std::size_t index = 0; index < state.doors.size(); ++index) {
        double& opening = state.doors[index];
        if (opening >= 1 || (opening == 0 && !(tryLocks && unlocked[index]))) continue;
        const Door& door = (*level.doors)[index];
        const auto report = [&](EventType type) {
            events.push_back({.type = type, .position = positionOf(level.maze, door), .id = reportedId(door, index)});
        };
        if (opening == 0) report(EventType::DoorOpening);
        opening += door.openTime > 0 ? level.settings.physics.tickSeconds() / door.openTime : 1;
        if (opening > 1 - 1e-9) {  // Sixty sixtieths add up to a little less than 1.
            opening = 1;
            report(EventType::DoorOpen);
        }
        anyMoved = true;
    }
    if (anyMoved) dropLooseShots(state, world, events);
}

bool hasFallenOut(const Body& body, const Maze& maze) { return !body.grounded && body.feet.y <= fatalHeightOf(maze); }

void checkFall(State& state, const Level& level, std::vector<Event>& events) {
    if (state.wonAt || state.lostAt || !hasFallenOut(state.body, level.maze)) return;
    state.lostAt = state.tick;
    events.push_back({.type = EventType::Lost, .position = state.body.feet});
}

void checkGoal(State& state, const Level& level, std::vector<Event>& events) {
    const auto holdsPlayer = [&](const Exit& exit) { return isInExit(level.maze, exit, state.body.feet); };
    if (state.wonAt || state.lostAt || !state.winnable ||
        !meetsGoal(level, static_cast<std::size_t>(state.targetsLeft), holdsPlayer))
        return;
    state.wonAt = state.tick;
    events.push_back({.type = EventType::Won, .position = state.body.feet});
}

}  // namespace

void step(State& state, const CollisionWorld& world, const Input& input, std::vector<Event>& events) {
    const Level& level = world.level();
    ++state.tick;  // This moves the patrols too: their places follow from the time.
    takeInput(state, level.player, input);
    const bool inPlay = !state.lostAt && !hasFallenOut(state.body, level.maze);
    if (inPlay) {
        moveBody(state, world, input.held, events);
    } else {
        state.body.velocity = {};
        state.body.path.assign(1, {state.body.feet, 0});
    }
    checkFall(state, level, events);
    if (level.player.mover == Mover::Walk || !state.aimGiven) state.aim.heading = state.body.facing;
    if (inPlay && input.held.has(Button::Fire))
        pullTrigger(state, world, tidied(input.shot.value_or(state.aim)), events);
    moveShots(state, world, events);
    moveDoors(state, world, events);
    checkGoal(state, level, events);
}

}  // namespace mazewright
