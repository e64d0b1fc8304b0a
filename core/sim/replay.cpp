#include "core/sim/replay.h"

namespace mazewright {

Result<void> checkRun(const Level& level, const Run& run) {
    const int tickRate = level.settings.physics.tickRate;
    if (run.tickRate && *run.tickRate != tickRate) {
        return failure("the run has tick_rate " + std::to_string(*run.tickRate) + " but the level has " +
                       std::to_string(tickRate) + "; make them the same, or record the run again");
    }
    const std::vector<std::string> weapons = obtainableWeapons(level);
    for (std::size_t index = 0; index < run.steps.size(); ++index) {
        const std::optional<std::string>& weapon = run.steps[index].input.weapon;
        if (weapon && std::ranges::count(weapons, *weapon) == 0) {
            return failure("step " + std::to_string(index + 1) + " takes the weapon '" + *weapon +
                           "', which the player does not carry; add it to player.weapons");
        }
    }
    return {};
}

State playRun(const CollisionWorld& world, const Run& run, const TickWatcher& watch) {
    State state = startState(world, run.start);
    std::vector<Event> events;
    for (const RunStep& each : run.steps) {
        for (std::int64_t tick = 0; tick < each.ticks; ++tick) {
            const Input input = each.inputAt(tick);
            events.clear();
            step(state, world, input, events);
            if (watch) watch(state, input, events);
        }
    }
    return state;
}

bool endsAsRecorded(const Run& run, const State& end) {
    constexpr double kSlack = 0.01;  // Metres. Runs are saved to a millimetre.
    return !run.endsAt || distance(*run.endsAt, end.body.feet) < kSlack;
}

}  // namespace mazewright
