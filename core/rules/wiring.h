// A level's links, looked up once. The tick and the analysis both read them here, so they cannot disagree.
#pragma once

#include "core/level/subject.h"

namespace mazewright {

/// What has happened, in play or by the analysis's assumption. The targets come first, by their place in their list;
/// then keys, pickups, switches and triggers.
using Facts = std::vector<bool>;
using Fact = std::uint32_t;

inline bool allHold(const Facts& facts, const std::vector<Fact>& wanted) {
    return std::ranges::all_of(wanted, [&](Fact fact) { return facts[fact]; });
}

struct DoorRule {
    std::vector<Fact> opensAfter;
    std::vector<Fact> closesAfter;
    std::optional<std::size_t> key;  ///< Its place among the names of keys.
    bool canOpen = false;

    /// Whether it is open once it is not locked.
    bool allows(const Facts& facts) const {
        return canOpen && allHold(facts, opensAfter) &&
               std::ranges::none_of(closesAfter, [&](Fact fact) { return facts[fact]; });
    }
};

struct Wiring {
    explicit Wiring(const Level& level);

    template <class Kind>
    Fact factOf(std::size_t index) const {
        return firstFacts[kindIndex(partOf<Kind>())] + static_cast<Fact>(index);
    }

    /// For each fact. The last is of nothing and never holds: it stands for a link that leads nowhere.
    std::vector<Thing> owners;
    std::array<Fact, kKindCount> firstFacts{};
    std::vector<DoorRule> doors;
    std::vector<std::vector<std::uint32_t>> doorsOf;  ///< For each fact, those that it opens or closes.
    std::vector<std::vector<Fact>> exits;
    std::vector<std::vector<Fact>> triggers;
    std::vector<std::size_t> enemies;  ///< The targets that attack or chase.
    /// The targets that appear later, each with what it waits for.
    std::vector<std::pair<std::size_t, std::vector<Fact>>> ambushes;
    /// The race's triggers, in order. Nothing stands for an id that names none.
    std::vector<std::optional<std::size_t>> checkpoints;
    std::vector<std::optional<std::size_t>> landings;  ///< For each teleporter, the one that it leads to.
    std::vector<std::string> keyNames;                 ///< Of keys and of doors, in small letters.
    std::vector<std::size_t> keys;                     ///< For each key, its place among those names.
};

}  // namespace mazewright
