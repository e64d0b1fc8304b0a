#include "core/analysis/solver/shot_search.h"

#include <utility>

namespace mazewright::analysis {

std::vector<bool> targetsThatMatter(const Level& level) {
    Facts matters = factsInLocks(level);
    for (const std::size_t required : targetsLeft(level, Facts(matters.size()))) matters[required] = true;
    return matters;
}

ShotSearch::ShotSearch(const Survey& survey)
    : reach_(survey), arms_(armsOf(survey.level)), firings_(survey.level.targets->size()), tried_(firings_.size()) {
    for (const Target& target : *survey.level.targets) {
        const std::optional<Spot> spot =
            survey.level.doors->empty() ? std::nullopt
                                        : survey.locate(onGround(survey.level.maze, target.at, 0, target.storey), {});
        floors_.push_back(spot ? std::optional(spot->node) : std::nullopt);
    }
}

/// Whether it found the target's first shot. It goes on to other weapons for as long as ammo could run short.
bool ShotSearch::tryTarget(std::size_t target, Effort effort) {
    const unsigned bit = 1U << static_cast<unsigned>(effort);
    if ((std::exchange(tried_[target], tried_[target] | bit) & bit) != 0) return false;
    std::vector<Firing>& found = firings_[target];
    const bool hadNone = found.empty();
    for (const Armament& arm : arms_) {
        const auto settles = [&](const Firing& each) { return each.arm.name == arm.name || !each.arm.weapon.ammo; };
        if (std::any_of(found.begin(), found.end(), settles)) continue;
        if (auto firing = findFiring(reach_, target, arm, effort))
            found.insert(arm.weapon.ammo ? found.end() : found.begin(), std::move(*firing));
    }
    return hadNone && !found.empty();
}

/// Whether it is required and has no shot, with no door left whose opening could give it one.
bool ShotSearch::barsProof(std::size_t target) const {
    const std::vector<double>& doors = reach_.doors();
    return (*reach_.survey().level.targets)[target].required && !hasShotAt(target) &&
           std::all_of(doors.begin(), doors.end(), [](double opening) { return opening >= 1; });
}

void ShotSearch::explore(const std::vector<bool>& wanted, Effort most) {
    Facts down(firings_.size());
    for (std::size_t target = 0; target < down.size(); ++target) down[target] = hasShotAt(target);
    // In a chain of doors, trying every target again after each door would take the square of the time.
    const auto tryThoseAtHand = [&] {
        for (std::size_t target = 0; target < down.size() && !reach_.doors().empty(); ++target) {
            const std::optional<Node> floor = floors_[target];
            if (wanted[target] && !down[target] && floor && reach_.holds(*floor))
                down[target] = tryTarget(target, Effort::Plain);
        }
        return reach_.unlock(down);
    };
    for (std::size_t rung = 0; rung <= static_cast<std::size_t>(most);) {
        while (rung == 0 && tryThoseAtHand()) std::ranges::fill(tried_, 0U);
        bool opened = false;
        for (std::size_t target = 0; target < down.size() && !opened; ++target) {
            if (!wanted[target]) continue;
            if (!tryTarget(target, kEfforts[rung])) {
                // The last effort is the slowest by far, and no other target's shot would bring a proof now.
                if (rung + 1 == kEfforts.size() && barsProof(target)) return;
                continue;
            }
            down[target] = true;
            // What lies behind a door may be easy once it is open, so no more effort goes into that until then.
            opened = rung > 0 && reach_.unlock(down);
        }
        opened = reach_.unlock(down) || opened;
        if (opened) std::fill(tried_.begin(), tried_.end(), 0U);
        rung = opened ? 0 : rung + 1;
    }
}

bool ShotSearch::winsWith(const std::vector<bool>& chosen) const {
    Reach reach(reach_.survey());
    Facts down(chosen.size());
    do {
        for (std::size_t target = 0; target < down.size(); ++target) {
            const auto works = [&](const Firing& firing) { return stillWorks(firing, reach, target); };
            if (chosen[target] && !down[target])
                down[target] = std::any_of(firings_[target].begin(), firings_[target].end(), works);
        }
    } while (reach.unlock(down));
    return reach.winsWith(down);
}

std::optional<std::vector<ShootingTask>> ShotSearch::tasks() const {
    const std::vector<Target>& targets = *reach_.survey().level.targets;
    std::vector<bool> chosen = targetsThatMatter(reach_.survey().level);
    if (!winsWith(chosen)) return std::nullopt;
    std::vector<std::size_t> order;
    for (std::size_t target = 0; target < targets.size(); ++target) {
        if (chosen[target]) order.push_back(target);
    }
    // The optional targets that cost the most ammo are the first to be left out.
    std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) { return targets[a].hits > targets[b].hits; });
    for (const std::size_t target : order) {
        if (targets[target].required) continue;
        chosen[target] = false;
        const Level& level = reach_.survey().level;
        const auto mayWin = [&] {
            return Reach(reach_.survey(), doorsAfter(level, *reach_.survey().start.wiring, chosen)).winsWith(chosen);
        };
        chosen[target] = hasShotAt(target) && !(mayWin() && winsWith(chosen));
    }

    // The targets with the fewest weapons to choose from are the first to get ammo.
    std::ranges::stable_sort(order,
                             [&](std::size_t a, std::size_t b) { return firings_[a].size() < firings_[b].size(); });
    std::map<std::string, int> spent;
    std::vector<ShootingTask> tasks;
    for (const std::size_t target : order) {
        int left = chosen[target] ? targets[target].hits : 0;
        for (const Firing& firing : firings_[target]) {
            const std::optional<int> ammo = firing.arm.weapon.ammo;
            const int hits = ammo ? std::min(left, *ammo - spent[firing.arm.name]) : left;
            if (hits > 0) tasks.push_back({target, firing, hits});
            if (ammo) spent[firing.arm.name] += hits;
            left -= hits;
        }
        if (left > 0) return std::nullopt;
    }
    return tasks;
}

}  // namespace mazewright::analysis
