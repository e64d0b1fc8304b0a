#include "core/analysis/orders/winner.h"

#include <unordered_set>

#include <queue>

namespace mazewright::analysis {

Plan Trail::planTo(std::size_t leg) const {
    Plan plan;
    for (; leg != kRoot; leg = legs[leg].previous)
        plan.insert(plan.end(), legs[leg].stops.rbegin(), legs[leg].stops.rend());
    std::ranges::reverse(plan);
    return plan;
}

/// The helpful deeds that are done, leaving out those that cost something and may not be needed.
std::size_t Winner::progressOf(const Situation& situation) const {
    const Puzzle& puzzle = model_.puzzle;
    return static_cast<std::size_t>(std::ranges::count_if(puzzle.choices, [&](std::uint32_t deed) {
        return situation.done[deed] && !referee_.isChoice(deed) &&
               (puzzle.deeds[deed].act != Act::Shoot || (*puzzle.level.targets)[deed].required);
    }));
}

/// Whether every pickup together would not make up for the hits that are still required.
bool Winner::lacksAmmo(Situation situation) const {
    const Puzzle& puzzle = model_.puzzle;
    if (!puzzle.canRunOut) return false;
    std::int64_t missing = 0;
    for (const Fact target : puzzle.required) missing += situation.done[target] ? 0 : puzzle.hitsOf(target);
    for (std::size_t pickup = 0; pickup < puzzle.level.pickups->size(); ++pickup)
        situation.done[puzzle.wiring.factOf<Pickup>(pickup)] = true;
    for (std::size_t arm = 0; arm < model_.armCount() && missing > 0; ++arm)
        missing -= std::max<std::int64_t>(model_.ammoOf(arm, situation), 0);
    return missing > 0;
}

std::optional<Plan> Winner::search(const Situation& root, bool trustsMemory) {
    constexpr std::size_t kMostRemembered = 200'000;
    if (model_.startFrom(root) || wins_.size() > kMostRemembered) wins_.clear();
    struct Entry {
        Situation situation;
        std::array<std::string, 2> keys;  ///< As it came, and once it is settled.
    };
    std::deque<Entry> entries{{root, {referee_.keyOf(root)}}};
    Trail trail{{{}}};
    std::unordered_set<std::string> offered{entries.front().keys[0]};
    std::unordered_set<std::string> settled;
    // The most progress first, and then the oldest.
    std::priority_queue<std::pair<std::size_t, std::ptrdiff_t>> open;
    Room room;
    for (open.emplace(0, 0); !open.empty();) {
        const auto leg = static_cast<std::size_t>(-open.top().second);
        open.pop();
        Entry& entry = entries[leg];
        const auto won = [&] {
            for (std::size_t each = leg; each != Trail::kRoot; each = trail.legs[each].previous) {
                for (const std::string& key : entries[each].keys) wins_[key] = true;
            }
            return trail.planTo(leg);
        };
        auto known = wins_.find(entry.keys[0]);
        if (known != wins_.end() && known->second && trustsMemory) return won();
        if ((known != wins_.end() && !known->second) || lacksAmmo(entry.situation)) continue;

        const Scene scene = referee_.settle(std::move(entry.situation), trail.legs[leg].stops);
        if (std::optional<Stop> last = referee_.winIn(scene)) {
            trail.legs[leg].stops.push_back(std::move(*last));
            return won();
        }
        Situation next = scene.now;
        next.place = std::ranges::min(scene.region);
        entry.keys[1] = referee_.keyOf(next);
        known = wins_.find(entry.keys[1]);
        if (known != wins_.end() && known->second && trustsMemory) return won();
        if ((known != wins_.end() && !known->second) || !settled.insert(entry.keys[1]).second) continue;

        const std::size_t progress = progressOf(scene.now);
        for (Stop& move : referee_.movesFrom(scene)) {
            next = scene.now;
            referee_.apply(next, move);
            std::string key = referee_.keyOf(next);
            if (!offered.insert(key).second) continue;
            room.take(next, 1 + trail.legs[leg].stops.size());
            open.emplace(progress, -std::ssize(entries));
            entries.push_back({std::move(next), {std::move(key)}});
            trail.legs.push_back({leg, {std::move(move)}});
        }
    }
    wins_[entries.front().keys[0]] = false;
    for (const std::string& key : settled) wins_[key] = false;
    return std::nullopt;
}

void shorten(Plan& plan, const Referee& referee, const Situation& root,
             const std::function<bool(const Situation&)>& isGood, const std::function<Vec2(const Stop&)>& placeOf) {
    constexpr std::size_t kMostStops = 150;  // Each try follows the whole plan.
    constexpr std::size_t kMostRivals = 3;
    const std::optional<Referee::Outcome> first = plan.size() <= kMostStops ? referee.follow(root, plan) : std::nullopt;
    if (!first) return;
    std::int64_t debt = first->debt;
    const auto adopt = [&](Plan other) {
        const std::optional<Referee::Outcome> outcome = referee.follow(root, other);
        if (!outcome || outcome->debt > debt || !isGood(outcome->end)) return false;
        debt = outcome->debt;
        plan = std::move(other);
        return true;
    };
    const auto at = [](Plan& stops, std::size_t index) { return stops.begin() + static_cast<std::ptrdiff_t>(index); };
    for (std::size_t index = plan.size(); index-- > 0;) {
        Plan other = plan;
        other.erase(at(other, index));
        // A lever that is pulled to no end is pulled back again.
        const auto twin = std::ranges::find(at(other, index), other.end(), plan[index].deed, &Stop::deed);
        if (adopt(other) || twin == other.end()) continue;
        other.erase(twin);
        adopt(std::move(other));
    }
    for (std::size_t index = 0; index + 1 < plan.size(); ++index) {
        const Vec2 from = placeOf(index == 0 ? Stop{Stop::kNoDeed, root.place} : plan[index - 1]);
        std::vector<std::pair<double, std::size_t>> nearest;
        for (std::size_t later = index; later + 1 < plan.size(); ++later)
            nearest.emplace_back(distance(from, placeOf(plan[later])), later);
        std::ranges::sort(nearest);
        for (std::size_t rank = 0; rank < kMostRivals && nearest[rank].second != index; ++rank) {
            Plan other = plan;
            std::rotate(at(other, index), at(other, nearest[rank].second), at(other, nearest[rank].second + 1));
            if (adopt(std::move(other))) break;
        }
    }
}

}  // namespace mazewright::analysis
