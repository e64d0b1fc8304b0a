#include "core/rules/rules.h"

namespace mazewright {

bool hasRules(const Level& level) {
    return level.keys->size() + level.pickups->size() + level.switches->size() + level.triggers->size() +
                   level.teleporters->size() >
               0 ||
           std::ranges::any_of(*level.doors,
                               [](const Door& door) { return door.isLocked() || !door.closesAfter.empty(); }) ||
           std::ranges::any_of(*level.exits, [](const Exit& exit) { return !exit.opensAfter.empty(); }) ||
           std::ranges::any_of(*level.targets, [](const Target& target) { return !target.appearsAfter.empty(); });
}

std::vector<std::optional<std::vector<std::size_t>>> locksOf(const Level& level) {
    std::vector<std::optional<std::vector<std::size_t>>> locks;
    if (level.doors->empty()) return locks;
    for (const DoorRule& rule : Wiring(level).doors) {
        std::vector<std::size_t> targets;
        std::ranges::copy_if(rule.opensAfter, std::back_inserter(targets),
                             [&](Fact fact) { return fact < level.targets->size(); });
        locks.push_back(rule.canOpen ? std::optional(std::move(targets)) : std::nullopt);
    }
    return locks;
}

Facts factsInLocks(const Level& level) {
    Facts facts(level.targets->size());
    for (const auto& lock : locksOf(level)) {
        for (const std::size_t fact : lock.value_or(std::vector<std::size_t>())) facts[fact] = true;
    }
    return facts;
}

std::vector<double> doorsAfter(const Level& level, const Facts& facts) {
    return level.doors->empty() ? std::vector<double>() : doorsAfter(level, Wiring(level), facts);
}

std::vector<double> doorsAfter(const Level& level, const Wiring& wiring, const Facts& facts) {
    const auto isMet = [&, targets = level.targets->size()](Fact fact) { return fact >= targets || facts[fact]; };
    std::vector<double> doors;
    doors.reserve(wiring.doors.size());
    for (const DoorRule& rule : wiring.doors)
        doors.push_back(rule.canOpen && std::ranges::all_of(rule.opensAfter, isMet) ? 1 : 0);
    return doors;
}

bool hasGoal(const Level& level) {
    return !level.exits->empty() || isRace(level) || std::ranges::any_of(*level.targets, &Target::required);
}

std::vector<std::size_t> targetsLeft(const Level& level, const Facts& facts) {
    std::vector<std::size_t> left;
    for (std::size_t index = 0; index < level.targets->size(); ++index) {
        if ((*level.targets)[index].required && !facts[index]) left.push_back(index);
    }
    return left;
}

}  // namespace mazewright
