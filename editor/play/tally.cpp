#include "editor/play/tally.h"

#include "core/rules/harm.h"
#include "editor/play/secrets.h"

namespace mazewright {

LevelUses usesOf(const Level& level) {
    return {.shots = !level.targets->empty(),
            .requiredTargets = std::ranges::any_of(*level.targets, &Target::required),
            .score = std::ranges::any_of(*level.targets, [](const Target& target) { return target.points != 0; }),
            .health = canHurt(level),
            .clock = hasGoal(level) || level.settings.timeLimit};
}

Tally tallyOf(const PlaySession& session, std::int64_t tick) {
    Tally tally;
    std::set<std::string> opened;
    for (const auto& [when, event] : session.recording().incidents()) {
        if (when > tick) break;
        if (event.type == EventType::Fired) ++tally.shots;
        if (event.type == EventType::TargetHit) ++tally.hits;
        if (event.type == EventType::DoorOpening) opened.insert(event.id);
    }
    const std::vector<Door>& doors = *session.level().doors;
    for (std::size_t index = 0; index < doors.size(); ++index) {
        const DoorRule& rule = session.state().wiring->doors[index];
        const bool startsShut = doors[index].isLocked() || !rule.opensAfter.empty();
        if (!passesForWall(doors[index]) || !rule.canOpen || !startsShut) continue;
        ++tally.secrets;
        if (opened.contains(reportedId(doors[index], index))) ++tally.secretsFound;
    }
    return tally;
}

std::vector<double> lapTimes(const Level& level, const State& state) {
    std::vector<double> times;
    std::int64_t start = 0;
    for (const std::int64_t end : state.race.lapEnds)
        times.push_back(static_cast<double>(end - std::exchange(start, end)) / level.settings.physics.tickRate);
    return times;
}

}  // namespace mazewright
