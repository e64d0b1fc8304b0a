#include "core/analysis/solver/pilot.h"

#include "core/analysis/solver/handling.h"
#include "core/analysis/solver/walker.h"
#include "core/sim/fittings.h"
#include "core/sim/flight.h"
#include "core/sim/movers.h"

namespace mazewright::analysis {

Pilot::Pilot(const Survey& survey) : survey_(survey), state_(survey.start) {
    run_.tickRate = survey.level.settings.physics.tickRate;
}

void Pilot::play(Input input) {
    if (state_.wonAt) return;
    if (std::optional<std::string> weapon = std::exchange(nextWeapon_, {}); !input.weapon)
        input.weapon = std::move(weapon);
    if (state_.tick % 64 == 0) survey_.budget.check();
    events_.clear();
    step(state_, survey_.world, input, events_);
    run_.record(input);
    hasTeleported_ = hasTeleported_ || state_.body.teleported;
}

void Pilot::takeUp(const std::string& weapon) {
    if (weapon != state_.weapon) nextWeapon_ = weapon;
}

void Pilot::press(Button button) {
    if (button == Button::Use && state_.useHeld) idle();
    Buttons held = brakesFor(survey_.level, state_.body);
    held.add(button);
    play({.held = held});
}

void Pilot::stride(const Input& input) {
    constexpr double kFeeler = 0.1;  // Metres.
    const Body& body = state_.body;
    const std::optional<Thing> near =
        unlocks_.empty() || !body.grounded ? std::nullopt : usableFrom(survey_.world, state_);
    if (near && near->part == partOf<Door>() && unlocks_[near->index] && hasKeyFor(state_, near->index)) {
        const Level& level = survey_.level;
        const Vec2 ahead = directionOf(input.aim ? input.aim->heading : body.facing) *
                           (level.settings.movers.walk.speed * level.settings.physics.tickSeconds() + kFeeler);
        const Vec2 next = body.at() + ahead;
        if (distance(solidOf(level.maze, (*level.doors)[near->index]).nearest(next), next) < level.player.radius) {
            press(Button::Use);
            letSettle();
        }
    }
    play(input);
}

void Pilot::idle() { play({.held = brakesFor(survey_.level, state_.body)}); }

bool Pilot::comeToRest() {
    constexpr double kMostSeconds = 30;
    constexpr double kOnCourse = 15;  // Degrees.
    const Level& level = survey_.level;
    const Handling handling = handlingOf(level);
    const double slow = 2 * handling.accel * level.settings.physics.tickSeconds();
    const std::int64_t start = state_.tick;
    while (handling.accel > 0 && length(state_.body.velocity) > slow && !isHalted() &&
           state_.tick - start < ticksFor(kMostSeconds, level.settings.physics)) {
        // One that slides has no brake, but can turn round and thrust.
        const double turn = turnBetween(state_.body.facing, headingOf(-state_.body.velocity));
        Buttons held = brakesFor(level, state_.body);
        if (handling.slides)
            held.add(std::abs(turn) < kOnCourse ? Button::Forward : turn > 0 ? Button::Right : Button::Left);
        play({.held = held});
    }
    return state_.tick > start;
}

void Pilot::land() {
    while (!state_.wonAt && !state_.lostAt && !state_.body.grounded) idle();
}

void Pilot::letSettle() {
    const auto flies = [](const Shot& shot) { return !shot.stuck; };
    const auto moves = [](const StirredDoor& door) { return door.way != 0; };
    while (!state_.wonAt && (std::ranges::any_of(state_.shots, flies) || std::ranges::any_of(state_.stirred, moves)))
        idle();
    land();
}

/// False when it was told not to go on. That is asked only between leaps.
template <class GoesOn>
bool Pilot::walk(const Way& way, GoesOn goesOn) {
    auto leap = way.leaps.begin();
    for (auto from = way.points.begin();; ++leap) {
        const auto last = leap == way.leaps.end() ? way.points.end()
                                                  : way.points.begin() + static_cast<std::ptrdiff_t>(leap->first + 1);
        Walker walker(survey_.world, {from, last});
        while (const std::optional<Input> input = walker.next(state_)) {
            if (!goesOn(*input)) return false;
        }
        land();
        if (isHalted()) return false;
        if (leap == way.leaps.end()) return true;

        from = last + std::ssize(leap->second.bends);
        Walker leaper(survey_.world, {last, from + 1}, leap->second.jumps);
        while (const std::optional<Input> input = isHalted() ? std::nullopt : leaper.next(state_)) stride(*input);
        land();
        if (isHalted()) return false;
    }
}

bool Pilot::travel(const Way& way, const Destination& destination, const Interrupter& interrupter) {
    const auto goesOn = [&](const Input& input) {
        if (interrupter && state_.body.grounded && interrupter(input)) return false;
        stride(input);
        return !isHalted();
    };
    hasTeleported_ = false;
    if (survey_.level.player.mover == Mover::Walk) {
        if (!walk(way, goesOn)) return true;
        if (isAt(survey_, state_.body, destination)) return true;
    }
    // A walker gets here only when its stride is long for the corridors.
    std::optional<std::vector<RunStep>> steps = planDrive(survey_, state_, destination);
    if (!steps && (comeToRest() || !destination.slowly)) {
        // At speed it may overshoot again and again.
        Destination gently = destination;
        gently.slowly = true;
        steps = planDrive(survey_, state_, gently);
    }
    if (!steps) return false;
    for (const RunStep& each : *steps) {
        for (std::int64_t tick = 0; tick < each.ticks; ++tick) {
            if (!goesOn(each.inputAt(tick))) return true;
        }
    }
    return true;
}

bool Pilot::fireFromStand(const Firing& firing, std::size_t target) {
    constexpr double kLongestWait = 900;  // Seconds, for a patrol to come by.
    const Level& level = survey_.level;
    const auto aim = [&](const State& probe) {
        const std::optional<Aimed> aimed = aimAt(survey_.world, probe, firing.arm.weapon, target, Arcs::All);
        return aimed && std::abs(aimed->aim.pitch) <= firing.arm.steepest ? aimed : std::nullopt;
    };
    const auto gunner = [&](State& probe) {
        if (std::optional<Aimed> aimed = aim(probe)) return aimed;
        leaveStanding(probe, target);
        return strikes(survey_.world, probe, firing.aimed, target) ? std::optional(firing.aimed) : aim(probe);
    };
    const double round = std::min(roundSeconds((*level.targets)[target]) * 1.1, kLongestWait);
    for (double waited = 0; waited <= round && !state_.wonAt && !state_.lostAt; idle()) {
        survey_.budget.check();
        if (!hasCooled(firing.arm)) continue;
        if (fire(firing.arm, brakesFor(level, state_.body), gunner)) return true;
        waited += level.settings.physics.tickSeconds();
    }
    return false;
}

bool Pilot::hasCooled(const Armament& arm) const {
    const auto last = state_.triggeredAt.find(arm.name);
    return last == state_.triggeredAt.end() ||
           state_.tick + 1 - last->second >= ticksFor(arm.weapon.cooldown, survey_.level.settings.physics);
}

bool Pilot::fire(const Armament& arm, Buttons held, const Gunner& gunner) {
    if (state_.wonAt || state_.lostAt || !hasCooled(arm) || ammoLeft(survey_.level, state_, arm.name) == 0)
        return false;
    const bool walks = survey_.level.player.mover == Mover::Walk;
    probe_ = state_;
    probe_.weapon = arm.name;
    if (!walks) moveBody(probe_, survey_.world, held, events_);
    const std::optional<Aimed> aimed = gunner(probe_);
    if (!aimed) return false;

    // A walker stops and turns to its target. A vehicle drives on, and its camera keeps to the road.
    Input input{.held = walks ? Buttons{} : held};
    input.held.add(Button::Fire);
    (walks ? input.aim : input.shot) = aimed->aim;
    nextWeapon_.reset();
    if (state_.weapon != arm.name) input.weapon = arm.name;
    play(input);
    letSettle();
    return true;
}

}  // namespace mazewright::analysis
