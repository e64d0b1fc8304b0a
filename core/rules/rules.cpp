#include "core/rules/rules.h"

#include <unordered_map>

namespace mazewright {

std::vector<std::vector<std::size_t>> locksOf(const Level& level) {
    std::vector<std::vector<std::size_t>> locks(level.doors->size());
    if (locks.empty()) return locks;
    std::unordered_map<std::string_view, std::size_t> byId;
    for (std::size_t index = 0; index < level.targets->size(); ++index) {
        if (const std::string& id = (*level.targets)[index].id; !id.empty()) byId.emplace(id, index);
    }
    for (std::size_t door = 0; door < locks.size(); ++door) {
        const std::vector<std::string>& ids = (*level.doors)[door].opensAfter;
        if (!std::all_of(ids.begin(), ids.end(), [&](const std::string& id) { return byId.contains(id); })) continue;
        for (const std::string& id : ids) locks[door].push_back(byId.at(id));
    }
    return locks;
}

Facts factsInLocks(const Level& level) {
    Facts facts(level.targets->size());
    for (const std::vector<std::size_t>& lock : locksOf(level)) {
        for (const std::size_t fact : lock) facts[fact] = true;
    }
    return facts;
}

std::vector<bool> unlockedDoors(const Level& level, const Facts& facts) {
    std::vector<bool> unlocked;
    for (const std::vector<std::size_t>& lock : locksOf(level))
        unlocked.push_back(!lock.empty() && std::ranges::all_of(lock, [&](std::size_t fact) { return facts[fact]; }));
    return unlocked;
}

std::vector<double> doorsAfter(const Level& level, const Facts& facts) {
    const std::vector<bool> unlocked = unlockedDoors(level, facts);
    return {unlocked.begin(), unlocked.end()};
}

bool hasGoal(const Level& level) {
    return !level.exits->empty() || std::ranges::any_of(*level.targets, &Target::required);
}

std::vector<std::size_t> targetsLeft(const Level& level, const Facts& facts) {
    std::vector<std::size_t> left;
    for (std::size_t index = 0; index < facts.size(); ++index) {
        if ((*level.targets)[index].required && !facts[index]) left.push_back(index);
    }
    return left;
}

}  // namespace mazewright
