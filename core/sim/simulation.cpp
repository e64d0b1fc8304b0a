#include "core/sim/simulation.h"

#include <utility>

#include "core/level/subject.h"
#include "core/sim/doors.h"
#include "core/sim/enemies.h"
#include "core/sim/fittings.h"
#include "core/sim/health.h"
#include "core/sim/movers.h"
#include "core/sim/race.h"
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
    if (input.weapon && carries(player, state, *input.weapon)) state.weapon = *input.weapon;
}

bool hasFallenOut(const Body& body, const Maze& maze) { return !body.grounded && body.feet.y <= fatalHeightOf(maze); }

void lose(State& state, Loss cause, std::vector<Event>& events) {
    if (state.isOver()) return;
    state.lostAt = state.tick;
    state.lostBy = cause;
    events.push_back({.type = EventType::Lost, .position = state.body.feet});
}

void checkGoal(State& state, const Level& level, std::vector<Event>& events) {
    const auto holdsPlayer = [&](const Exit& exit) {
        const auto index = static_cast<std::size_t>(&exit - level.exits->data());
        return isInDisc(level.maze, exit, state.body.feet) && allHold(state.facts, state.wiring->exits[index]);
    };
    if (state.isOver() || !state.winnable || !hasRunRace(level, state) ||
        !meetsGoal(level, static_cast<std::size_t>(state.targetsLeft), holdsPlayer))
        return;
    state.wonAt = state.tick;
    events.push_back({.type = EventType::Won, .position = state.body.feet});
}

/// A win counts if the player is alive, in a tick that ends within the time limit.
void checkEnd(State& state, const Level& level, std::vector<Event>& events) {
    constexpr double kRounding = 1e-9;  // Seconds.
    const double left =
        level.settings.timeLimit.value_or(std::numeric_limits<double>::infinity()) - secondsOf(level, state);
    if (state.health == 0) lose(state, Loss::Health, events);
    if (left >= -kRounding) checkGoal(state, level, events);
    if (left <= kRounding) lose(state, Loss::Time, events);
}

}  // namespace

void step(State& state, const CollisionWorld& world, const Input& input, std::vector<Event>& events) {
    const Level& level = world.level();
    ++state.tick;  // This moves the patrols too: their places follow from the time.
    takeInput(state, level.player, input);
    const bool inPlay = !state.lostAt && !hasFallenOut(state.body, level.maze);
    state.body.teleported = false;
    const bool uses = !std::exchange(state.useHeld, input.held.has(Button::Use)) && state.useHeld;
    if (inPlay) {
        moveBody(state, world, input.held, events);
        touchFittings(state, world, events);
        if (uses) useFitting(state, world, events);
        passCheckpoint(state, world, events);
        sufferFloor(state, level, events);
    } else {
        state.body.velocity = {};
        state.body.path.assign(1, {state.body.feet, 0});
    }
    if (hasFallenOut(state.body, level.maze)) lose(state, Loss::Fall, events);
    if (level.player.mover == Mover::Walk || !state.aimGiven) state.aim.heading = state.body.facing;
    if (inPlay && input.held.has(Button::Fire))
        pullTrigger(state, world, tidied(input.shot.value_or(state.aim)), events);
    moveEnemies(state, world, events);
    moveShots(state, world, events);
    springAmbushes(state, level, events);
    runTimers(state, level, events);
    moveDoors(state, world, events);
    checkEnd(state, level, events);
}

}  // namespace mazewright
