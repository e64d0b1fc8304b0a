#include "core/sim/race.h"

#include "core/sim/fittings.h"

namespace mazewright {

bool hasRunRace(const Level& level, const State& state) {
    return state.race.passed >= std::ssize(state.wiring->checkpoints) * level.settings.race.laps;
}

std::optional<std::size_t> nextCheckpoint(const Level& level, const State& state) {
    if (hasRunRace(level, state)) return std::nullopt;
    const auto& checkpoints = state.wiring->checkpoints;
    return checkpoints[static_cast<std::size_t>(state.race.passed) % checkpoints.size()];
}

void passCheckpoint(State& state, const CollisionWorld& world, std::vector<Event>& events) {
    if (state.wiring->checkpoints.empty()) return;
    const Level& level = world.level();
    const auto isIn = [&](std::optional<std::size_t> trigger) {
        return trigger && allHold(state.facts, state.wiring->triggers[*trigger]) &&
               touches(world, (*level.triggers)[*trigger], state.body.feet, state.doors);
    };
    RaceState& race = state.race;
    const std::optional<std::size_t> due = nextCheckpoint(level, state);
    if (!due || std::exchange(race.isInNext, isIn(due)) || !race.isInNext) return;
    events.push_back(eventOf<Trigger>(EventType::Checkpoint, level, *due));
    if (++race.passed % std::ssize(state.wiring->checkpoints) == 0) {
        race.lapEnds.push_back(state.tick);
        events.push_back({.type = EventType::Lap, .position = state.body.feet});
    }
    race.isInNext = isIn(nextCheckpoint(level, state));
}

}  // namespace mazewright
