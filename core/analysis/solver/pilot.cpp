#include "core/analysis/solver/pilot.h"

#include "core/analysis/floor/deck_search.h"
#include "core/analysis/floor/hazards.h"
#include "core/analysis/solver/dodging.h"
#include "core/analysis/solver/handling.h"
#include "core/analysis/solver/walker.h"
#include "core/sim/fittings.h"
#include "core/sim/flight.h"
#include "core/sim/movers.h"
#include "core/sim/targets.h"

namespace mazewright::analysis {

Pilot::Pilot(const Survey& survey, const std::optional<Tactics>& tactics)
    : survey_(survey), tactics_(tactics.value_or(Tactics{})), state_(survey.start) {
    if (tactics) guard_.emplace(survey, tactics->fire);
    run_.tickRate = survey.level.settings.physics.tickRate;
}

void Pilot::play(Input input) {
    if (state_.isOver()) return;
    if (std::optional<std::string> weapon = std::exchange(nextWeapon_, {}); !input.weapon)
        input.weapon = std::move(weapon);
    if (state_.tick % 64 == 0) survey_.budget.check();
    if (guard_) {
        const std::string inHand = input.weapon.value_or(state_.weapon);
        guard_->joinIn(state_, input);
        if (input.weapon.value_or(state_.weapon) != inHand) nextWeapon_ = inHand;
    }
    events_.clear();
    step(state_, survey_.world, input, events_);
    if (guard_) guard_->watch(state_, events_);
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

void Pilot::stride(Input input) {
    constexpr double kFeeler = 0.1;  // Metres.
    if (unlocks_.empty() && !guard_ && !tactics_.hops) return play(std::move(input));
    const Level& level = survey_.level;
    const Body& body = state_.body;
    const Vec2 ahead = directionOf(input.aim ? input.aim->heading : body.facing);
    const Vec2 next =
        body.at() + ahead * (level.settings.movers.walk.speed * level.settings.physics.tickSeconds() + kFeeler);
    const std::optional<Thing> nearby =
        unlocks_.empty() || !body.grounded ? std::nullopt : usableFrom(survey_.world, state_);
    if (nearby && nearby->part == partOf<Door>() && unlocks_[nearby->index] && hasKeyFor(state_, nearby->index)) {
        if (distance(solidOf(level.maze, (*level.doors)[nearby->index]).nearest(next), next) < level.player.radius) {
            press(Button::Use);
            pause();
        }
    }
    if (guard_ && level.player.mover == Mover::Walk) waitAtDoors(next);
    if (tactics_.hops && body.grounded && harmAt(level, atHeight(next, body.feet.y)) > 0) input.held.add(Button::Jump);
    play(input);
}

void Pilot::waitAtDoors(Vec2 next) {
    const Level& level = survey_.level;
    const auto isInTheWay = [&](const StirredDoor& each) {
        return each.way > 0 &&
               distance(solidOf(level.maze, (*level.doors)[each.door]).nearest(next), next) < level.player.radius;
    };
    while (!state_.isOver() && std::ranges::any_of(state_.stirred, isInTheWay)) idle();
}

bool Pilot::dodge(std::optional<double> heading, DoorOpenings gates) {
    if (!tactics_.dodges || !survey_.moves || state_.tick < nextDodge_) return false;
    std::optional<RunStep> step = tactics_.retreats && !heading ? findRetreat(survey_, state_, gates) : std::nullopt;
    if (!step) step = findDodge(survey_, state_, heading, gates);
    nextDodge_ = state_.tick + (step ? 0 : ticksFor(kDodgeSeconds, survey_.level.settings.physics));
    for (std::int64_t tick = 0; step && tick < step->ticks; ++tick) play(step->inputAt(tick));
    return step.has_value();
}

void Pilot::holdOut(DoorOpenings gates) {
    if (!dodge(std::nullopt, gates)) idle();
}

bool Pilot::seeToDanger(const Input& next, DoorOpenings gates) {
    if (!guard_ || hurries_ || !state_.body.grounded) return false;
    const Vec3 feet = state_.body.feet;
    if (harmAt(survey_.level, feet) > 0) return false;
    while (tactics_.holdsGround && guard_->isEngaged(state_) && !isHalted()) holdOut(gates);
    if (state_.body.feet != feet) return true;
    const bool weaves = weavesLeft_ > 0 && dodge(next.aim ? next.aim->heading : state_.body.facing, gates);
    weavesLeft_ -= weaves ? 1 : 0;
    return weaves;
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
    while (!state_.isOver() && !state_.body.grounded) idle();
}

void Pilot::letSettle() {
    const auto flies = [last = state_.lastShot](const Shot& shot) { return mayStillHit(shot) && shot.id <= last; };
    const auto moves = [](const StirredDoor& door) { return door.way != 0; };
    while (!state_.isOver() && (std::ranges::any_of(state_.shots, flies) || std::ranges::any_of(state_.stirred, moves)))
        idle();
    land();
}

void Pilot::pause() {
    if (!guard_) return letSettle();
    const bool walks = survey_.level.player.mover == Mover::Walk;
    const auto holdsUp = [&](const StirredDoor& door) { return walks ? door.way < 0 : door.way != 0; };
    while (!state_.isOver() && std::ranges::any_of(state_.stirred, holdsUp)) idle();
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

        if (guard_ && !leap->second.doors.empty()) letSettle();
        from = last + std::ssize(leap->second.bends);
        Walker leaper(survey_.world, {last, from + 1}, leap->second.jumps);
        while (const std::optional<Input> input = isHalted() ? std::nullopt : leaper.next(state_)) stride(*input);
        land();
        if (isHalted()) return false;
    }
}

bool Pilot::travel(const Way& way, const Destination& destination, const Interrupter& interrupter) {
    constexpr int kMostWeaves = 200;
    const auto goesOn = [&](const Input& input) {
        if (interrupter && state_.body.grounded && interrupter(input)) return false;
        stride(input);
        return !isHalted();
    };
    hasTeleported_ = false;
    if (survey_.level.player.mover != Mover::Walk) return drive(destination, goesOn);

    const std::vector<double> doors = state_.doors;
    const DoorOpenings gates = destination.gates.empty() ? DoorOpenings(doors) : destination.gates;
    bool hasStrayed = false;
    const auto walksOn = [&](const Input& input) {
        hasStrayed = seeToDanger(input, gates);
        return !hasStrayed && goesOn(input);
    };
    weavesLeft_ = kMostWeaves;
    for (std::optional<Way> anew; !walk(anew ? *anew : way, walksOn);) {
        if (!std::exchange(hasStrayed, false) || isHalted()) return true;
        const std::optional<Spot> here = survey_.locate(state_.body.feet, gates);
        anew = here ? findWay(survey_, gates, *here, {destination.spot}, destination.toll) : std::nullopt;
        if (!anew) return false;
    }
    if (isAt(survey_, state_.body, destination)) return true;
    // A walker gets here only when its stride is long for the corridors.
    if (guard_) letSettle();
    return drive(destination, goesOn);
}

bool Pilot::drive(const Destination& destination, const std::function<bool(const Input&)>& goesOn) {
    std::optional<std::vector<RunStep>> steps = planDrive(survey_, state_, destination);
    if (!steps && (destination.onward != nullptr || destination.beam > 0)) {
        Destination plain = destination;
        plain.onward = nullptr;
        plain.beam = 0;
        return drive(plain, goesOn);
    }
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
    const double round =
        pursuitOf(state_, target) != nullptr ? 0 : std::min(roundSeconds((*level.targets)[target]) * 1.1, kLongestWait);
    for (double waited = 0; waited <= round && !state_.isOver() && !state_.targets[target].down; idle()) {
        survey_.budget.check();
        if (!hasCooled(firing.arm)) continue;
        if (fire(firing.arm, brakesFor(level, state_.body), gunner)) return true;
        waited += level.settings.physics.tickSeconds();
    }
    return false;
}

bool Pilot::fire(const Armament& arm, Buttons held, const Gunner& gunner) {
    if (state_.isOver() || !hasCooled(arm) || ammoLeft(survey_.level, state_, arm.name) == 0) return false;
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
