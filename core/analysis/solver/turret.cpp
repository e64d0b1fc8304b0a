#include "core/analysis/solver/turret.h"

#include "core/sim/flight.h"
#include "core/sim/replay.h"

namespace mazewright::analysis {

Run lookingAhead(const CollisionWorld& world, const Run& run) {
    constexpr double kLeadSeconds = 0.1;  // The turn is half done by the time that the way changes.
    constexpr double kTurnEase = 7;       // 1/s.
    struct Tick {
        Input input;
        Aim aim;
        Vec2 velocity;
    };
    if (world.level().player.mover == Mover::Walk) return run;
    std::vector<Tick> ticks;
    playRun(world, run, [&](const State& state, const Input& input, const std::vector<Event>& /*events*/) {
        ticks.push_back({input, state.aim, state.body.velocity});
    });
    const auto looksBack = [](const Tick& tick) { return dot(directionOf(tick.aim.heading), tick.velocity) < 0; };
    if (std::ranges::none_of(ticks, looksBack)) return run;

    const Physics& physics = world.level().settings.physics;
    const auto lead = static_cast<std::size_t>(ticksFor(kLeadSeconds, physics));
    const double share = -std::expm1(-kTurnEase * physics.tickSeconds());
    Run turned{run.start, run.tickRate, {}};
    std::optional<Aim> aim;
    for (std::size_t index = 0; index < ticks.size(); ++index) {
        Input input = ticks[index].input;
        const Vec2 way = ticks[std::min(index + lead, ticks.size() - 1)].velocity;
        Aim next = aim.value_or(ticks[index].aim);
        // Whole degrees keep the file short.
        if (way != Vec2{})
            next = {wrapHeading(std::round(next.heading + share * turnBetween(next.heading, headingOf(way)))), 0};
        if (input.held.has(Button::Fire)) next = ticks[index].aim;
        input.aim = std::exchange(aim, next) != next ? aim : std::nullopt;
        turned.record(input);
    }
    return turned;
}

}  // namespace mazewright::analysis
