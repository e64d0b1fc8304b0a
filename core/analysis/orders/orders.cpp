#include "core/analysis/orders/orders.h"

namespace mazewright::analysis {

SafeModel& Orders::safe() { return safe_ ? *safe_ : safe_.emplace(world_, puzzle, tops_, budget_); }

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
    if (!weapons.empty()) plan = Winner(model, traitsOf(Fit::Safe), weapons).planFrom(root).value_or(*plan);
    const auto hasWon = [&](const Situation& end) {
        const auto exits = end.done.begin() + puzzle.exitOf(0);
        return puzzle.hasShotAll(end.done) &&
               (puzzle.wiring.exits.empty() || std::count(exits, end.done.end(), true) > 0);
    };
    const Plan whole = *plan;
    shorten(*plan, winner.referee(), root, hasWon, [&](const Stop& stop) { return model.standOf(stop).at; });
    Attempt attempt = perform(*plan, model, winner.referee(), root);
    if (attempt.won) return Win{std::move(attempt), std::move(*plan)};
    return Win{perform(whole, model, winner.referee(), root), whole};
}

bool Orders::isSurelyWon(const Situation& situation, std::size_t rung) { return safeWinner(rung).winsFrom(situation); }

bool Orders::isSurelyLost(const Situation& situation) {
    Winner& winner = generousWinner_ ? *generousWinner_ : generousWinner_.emplace(generous(), traitsOf(Fit::Generous));
    return !winner.winsFrom(situation);
}

}  // namespace mazewright::analysis
