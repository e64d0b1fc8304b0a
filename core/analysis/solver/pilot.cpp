#include "core/analysis/solver/pilot.h"

#include "core/analysis/solver/walker.h"
#include "core/sim/flight.h"
#include "core/sim/movers.h"

namespace mazewright::analysis {

Pilot::Pilot(const Survey& survey) : survey_(survey), state_(survey.start) {
    run_.tickRate = survey.level.settings.physics.tickRate;
}

void Pilot::play(const Input& input) {
    if (state_.wonAt) return;
    if (state_.tick % 64 == 0) survey_.budget.check();
    events_.clear();
    step(state_, survey_.world, input, events_);
    run_.record(input);
}

void Pilot::idle() { play({.held = brakesFor(survey_.level, state_.body)}); }

void Pilot::land() {
    while (!state_.wonAt && !state_.lostAt && !state_.body.grounded) idle();
}

void Pilot::letSettle() {
    const auto flies = [](const Shot& shot) { return !shot.stuck; };
    const auto moves = [](double opening) { return opening > 0 && opening < 1; };
    while (!state_.wonAt && (std::ranges::any_of(state_.shots, flies) || std::ranges::any_of(state_.doors, moves)))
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
        if (leap == way.leaps.end()) return true;

        from = last + std::ssize(leap->second.bends);
        Walker leaper(survey_.world, {last, from + 1}, leap->second.jumps);
        while (const std::optional<Input> input = state_.wonAt ? std::nullopt : leaper.next(state_)) play(*input);
        land();
        if (state_.wonAt) return false;
    }
}

bool Pilot::travel(const Way& way, const Destination& destination, const Interrupter& interrupter) {
    const auto goesOn = [&](const Input& input) {
        if (interrupter && state_.body.grounded && interrupter(input)) return false;
        play(input);
        return !state_.wonAt;
    };
    if (survey_.level.player.mover == Mover::Walk) {
        if (!walk(way, goesOn)) return true;
        if (isAt(survey_, state_.body, destination)) return true;
    }
    // A walker gets here only when its stride is long for the corridors.
    std::optional<std::vector<RunStep>> steps = planDrive(survey_, state_, destination);
    if (!steps) return false;
    for (const RunStep& each : *steps) {
        for (std::int64_t tick = 0; tick < each.ticks; ++tick) {
            if (!goesOn(each.inputAt(tick))) return true;
        }
    }
    return true;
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
    if (state_.weapon != arm.name) input.weapon = arm.name;
    play(input);
    letSettle();
    return true;
}

}  // namespace mazewright::analysis
