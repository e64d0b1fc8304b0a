#include "core/analysis/orders/orders.h"

namespace mazewright::analysis {

SafeModel& Orders::safe() { return safe_ ? *safe_ : safe_.emplace(world_, puzzle, tops_, budget_, hazards_); }

GenerousModel& Orders::generous() {
    return generous_ ? *generous_ : generous_.emplace(world_, puzzle, obstructions, budget_);
}

const LockTraits& Orders::traitsOf(Fit fit) {
    std::optional<LockTraits>& traits = traits_.at(static_cast<std::size_t>(fit));
    return traits ? *traits : traits.emplace(fit == Fit::Safe ? lockTraitsOf(safe()) : lockTraitsOf(generous()));
}

void Orders::climbTo(std::size_t rung) {
    constexpr std::array<std::optional<Effort>, kRungs> kEffortsByRung{std::nullopt, Effort::Plain, Effort::Afar,
                                                                       Effort::Bounce, Effort::Bounce};
    safe().allowShots(kEffortsByRung.at(rung), rung == kSteepRung ? 90 : kSteepestShot);
}

Winner& Orders::safeWinner(std::size_t rung) {
    climbTo(rung);
    std::optional<Winner>& winner = safeWinners_.at(rung);
    return winner ? *winner : winner.emplace(safe(), traitsOf(Fit::Safe));
}

Attempt Orders::perform(const Plan& plan, const Referee& referee, const Situation& root) {
    if (!hasDanger(puzzle.level)) return Performer(safe(), referee, root, std::nullopt).play(plan);
    // Without exits, a plan may end with a stop at which there is nothing left to do.
    const Plan deeds(plan.begin(), plan.end() - (!plan.empty() && plan.back().deed == Stop::kNoDeed ? 1 : 0));
    for (const auto& [failed, attempt] : failures_) {
        if (failed == deeds) return attempt;
    }
    std::optional<Attempt> first;
    for (const Tactics& tactics : tacticsFor(puzzle.level, hasShots_)) {
        Attempt attempt = Performer(safe(), referee, root, tactics).play(plan);
        if (attempt.won) return attempt;
        if (!first) first = std::move(attempt);
    }
    return failures_.emplace_back(deeds, first.value_or(Attempt{})).second;
}

Plan Orders::shortened(Plan plan, const Referee& referee, const Situation& root, const Numbers& kept) {
    const auto hasWon = [&](const Situation& end) {
        const auto exits = end.done.begin() + puzzle.exitOf(0);
        return puzzle.hasMetGoals(end.done) && allHold(end.done, kept) &&
               (puzzle.wiring.exits.empty() || std::count(exits, end.done.end(), true) > 0);
    };
    shorten(plan, referee, root, hasWon, [&](const Stop& stop) { return safe().standOf(stop).at; });
    return plan;
}

/// A door that no win needs may still save time, lead round an enemy, or have health behind it.
std::optional<Orders::Win> Orders::winWithDetours(const Plan& shortest, const Situation& root) {
    constexpr std::size_t kMostAlone = 6;
    Winner winner(safe(), traitsOf(Fit::Safe), {.isThorough = true});
    const std::optional<Plan> thorough = winner.planFrom(root);
    if (!thorough) return std::nullopt;
    Numbers extras;
    for (const Stop& stop : *thorough) {
        if (stop.deed == Stop::kNoDeed || std::ranges::count(shortest, stop.deed, &Stop::deed) > 0) continue;
        if (puzzle.deeds[stop.deed].act != Act::Leave) extras.push_back(stop.deed);
    }
    std::vector<Numbers> detours;
    for (std::size_t index = 0; index < std::min(extras.size(), kMostAlone); ++index)
        detours.push_back({extras[index]});
    if (extras.size() > 1) detours.push_back(extras);
    for (const Numbers& kept : detours) {
        Plan plan = shortened(*thorough, winner.referee(), root, kept);
        Attempt attempt = perform(plan, winner.referee(), root);
        if (attempt.won) return Win{std::move(attempt), std::move(plan)};
    }
    return std::nullopt;
}

std::optional<Orders::Win> Orders::tryToWin(std::size_t rung, const std::function<void(Situation&)>& handicap) {
    SafeModel& model = safe();
    if (!model.start) return std::nullopt;
    Situation root = *model.start;
    if (handicap) handicap(root);
    Winner& winner = safeWinner(rung);
    std::optional<Plan> plan = winner.planFrom(root);
    if (!plan) return std::nullopt;
    // A weapon without a limit is used as soon as it is found, though it may not be needed.
    Numbers weapons;
    for (const Stop& stop : *plan) {
        const Thing thing = stop.deed == Stop::kNoDeed ? Thing{} : puzzle.deeds[stop.deed].thing;
        const std::optional<std::string> given =
            thing.part == partOf<Pickup>() ? (*puzzle.level.pickups)[thing.index].weapon : std::nullopt;
        if (given && std::ranges::count(puzzle.level.player.carriedWeapons(), *given) == 0)
            weapons.push_back(stop.deed);
    }
    if (!weapons.empty())
        plan = Winner(model, traitsOf(Fit::Safe), {.forbidden = weapons}).planFrom(root).value_or(*plan);
    const Plan shortest = shortened(*plan, winner.referee(), root);
    Attempt attempt = perform(shortest, winner.referee(), root);
    if (attempt.won) return Win{std::move(attempt), shortest};
    Win whole{perform(*plan, winner.referee(), root), *plan};
    if (whole.attempt.won || !attempt.loss || !hasDanger(puzzle.level)) return whole;
    return winWithDetours(shortest, root).value_or(Win{std::move(attempt), shortest});
}

bool Orders::isSurelyWon(const Situation& situation, std::size_t rung) { return safeWinner(rung).winsFrom(situation); }

bool Orders::isSurelyLost(const Situation& situation) {
    Winner& winner = generousWinner_ ? *generousWinner_ : generousWinner_.emplace(generous(), traitsOf(Fit::Generous));
    return !winner.winsFrom(situation);
}

}  // namespace mazewright::analysis
