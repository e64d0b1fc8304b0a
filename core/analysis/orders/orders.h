#pragma once

#include "core/analysis/orders/generous_model.h"
#include "core/analysis/orders/performer.h"
#include "core/analysis/orders/winner.h"

namespace mazewright::analysis {

/// The two models of a level and their searches, each made when it is first needed.
class Orders {
public:
    /// The world and the budget must outlive it. The safe model keeps off the `hazards`.
    Orders(const CollisionWorld& world, WallTops tops, const Budget& budget, std::vector<Blocker> hazards = {})
        : puzzle(world.level()), world_(world), tops_(tops), budget_(budget), hazards_(std::move(hazards)) {}

    SafeModel& safe();
    GenerousModel& generous();
    const LockTraits& traitsOf(Fit fit);

    /// How hard the safe model looks for shots, from the quickest way to the most far-fetched.
    static constexpr std::size_t kRungs = 5;
    static constexpr std::size_t kSteepRung = kRungs - 1;
    /// The rungs that make a difference in this level.
    std::size_t rungCount() const { return hasShots_ ? kRungs : 1; }

    struct Win {
        Attempt attempt;
        Plan plan;
    };
    // These may throw OutOfRoom.
    /// A plan on one rung, and what came of playing it.
    std::optional<Win> tryToWin(std::size_t rung, const std::function<void(Situation&)>& handicap = {});
    /// Of the safe model.
    bool isSurelyWon(const Situation& situation, std::size_t rung);
    /// Of the generous model.
    bool isSurelyLost(const Situation& situation);
    /// Lets the safe model look for shots as on a rung.
    void climbTo(std::size_t rung);

    const CollisionWorld& world() const { return world_; }

    const Puzzle puzzle;
    std::vector<Obstruction> obstructions;  ///< For the generous model, if they are set before that is made.

private:
    Winner& safeWinner(std::size_t rung);
    /// With each of the tactics in turn, if the level has danger. If none wins, it answers with the first.
    Attempt perform(const Plan& plan, const Referee& referee, const Situation& root);
    /// `plan` without the stops that a win can do without, apart from the deeds that are `kept`.
    Plan shortened(Plan plan, const Referee& referee, const Situation& root, const Numbers& kept = {});
    std::optional<Win> winWithDetours(const Plan& shortest, const Situation& root);

    const CollisionWorld& world_;
    bool hasShots_ = puzzle.hasDeed(Act::Shoot);
    WallTops tops_;
    const Budget& budget_;
    std::vector<Blocker> hazards_;
    std::vector<std::pair<Plan, Attempt>> failures_;  ///< With all tactics. Another rung often makes the same plan.
    std::optional<SafeModel> safe_;
    std::optional<GenerousModel> generous_;
    std::array<std::optional<LockTraits>, 2> traits_;
    std::array<std::optional<Winner>, kRungs> safeWinners_;
    std::optional<Winner> generousWinner_;
};

}  // namespace mazewright::analysis
