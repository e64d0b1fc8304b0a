#include "core/analysis/analysis.h"

#include <set>

#include <fmt/format.h>

#include "core/analysis/floor/deck_search.h"
#include "core/analysis/maze_figures.h"
#include "core/analysis/problems/problems.h"
#include "core/analysis/reasons/closure.h"
#include "core/analysis/reasons/least_time.h"
#include "core/analysis/reasons/waits.h"
#include "core/analysis/solver/replayed.h"
#include "core/analysis/solver/solver.h"
#include "core/analysis/solver/turret.h"
#include "core/analysis/traps/soft_lock.h"
#include "core/rules/harm.h"
#include "core/sim/replay.h"

namespace mazewright::analysis {
namespace {

/// Each step adds to the result, which is true at every point where the budget may end the work.
class Analyst {
public:
    Analyst(Analysis& result, const CollisionWorld& world, WallTops tops, const Budget& budget)
        : result_(result),
          level_(world.level()),
          survey_(world, Fit::Safe, budget, tops),
          limits_(noLimits(level_)),
          tops_(tops),
          orders_(world, tops, budget) {}

    void findLayoutProblems() {
        countCells(result_.figures, level_.maze,
                   level_.maze.cellAt(onFloor(survey_.home), storeyAt(level_.maze, survey_.home)), survey_.budget);
        Reach unlocked(survey_);
        unlocked.unlock(allFacts(level_));
        addGapProblems(result_.problems, unlocked);
        addSealedAreas(result_.problems, unlocked);
        addRampProblems(result_.problems, survey_);
        addHeadroomProblems(result_.problems, unlocked);
        addBypassedDoors(result_.problems, unlocked);
        addEasyTargets(result_.problems, survey_);
        addDangerProblems(result_.problems, survey_);
    }

    void findLimits() {
        shots_.explore(std::vector(level_.targets->size(), true), Effort::Plain);
        if (hasDoubts()) limits_ = limitsOf(survey_.world, survey_.budget);
        narrowByLinks(limits_, level_, orders_.puzzle.wiring);
        orders_.obstructions = limits_.targets;
        if (hasRules(level_) && orders_.generous().start) {
            const Closure closure = closureOf(orders_.generous());
            narrow(limits_, closure, orders_.puzzle);
            addStuckGates(result_.problems, closure, orders_.generous(), limits_.impossible);
        }
        addLimitProblems(result_.problems, limits_, shots_.reach());
        addWaitProblems(result_.problems, limits_, level_, orders_.puzzle.wiring);
        if (limits_.impossible) result_.verdict = Verdict::Impossible;
    }

    void findProof() {
        if (result_.verdict != Verdict::Unknown) return;
        std::optional<Attempt> attempt;
        if (hasDanger(level_)) {
            faceDanger(attempt);
        } else {
            if (!hasRules(level_)) attempt = playGreedily();
            if (!proof_ && survey_.moves && mayOrdersHelp()) searchOrders(attempt);
        }
        if (proof_) weighProof();
        if (result_.verdict != Verdict::Unknown) return;

        Problem problem{Severity::Warning, ProblemCode::NoRunFound,
                        "no winning run was found, and no reason against one"};
        if (attempt) {
            problem.message += attempt->loss == Loss::Health ? "; the solver ran out of health at "
                               : attempt->loss == Loss::Time ? "; the solver ran out of time at "
                                                             : "; the solver got as far as ";
            problem.message += placeText(onFloor(attempt->end));
            problem.at = onFloor(attempt->end);
            problem.storey = storeyAt(level_.maze, attempt->end);
        }
        result_.problems.push_back(std::move(problem));
    }

    void findTraps() {
        if (result_.verdict != Verdict::Proved) return;
        findRoute();  // First, as the time may run out.
        findSoftLock(result_, orders_);
    }

    void finish() {
        // Beside a reason, the long search for the hardest shots would only hold up the answer.
        shots_.explore(notRuledOut(std::vector(level_.targets->size(), true)),
                       limits_.impossible ? Effort::Mortar : Effort::Bounce);
        findRoute();
        addOpenQuestions(result_.problems, limits_, shots_, proof_ ? proof_->down : Facts(level_.targets->size()));
    }

private:
    /// Where only targets open doors, the nearest shot first is nearly always good enough, and it is quick.
    std::optional<Attempt> playGreedily() {
        for (const Effort effort : kEfforts) {
            shots_.explore(notRuledOut(targetsThatMatter(level_)), effort);
            std::optional<std::vector<ShootingTask>> tasks = shots_.tasks();
            if (!tasks) continue;
            findRoute();
            const bool isWithDoorsShut = wayOut_ && routedWith_ == survey_.start.doors;
            Attempt attempt = playTasks(survey_, std::move(*tasks), isWithDoorsShut ? &*wayOut_ : nullptr);
            if (attempt.won) adopt(attempt.run, nullptr);
            return attempt;
        }
        return std::nullopt;
    }

    void faceDanger(std::optional<Attempt>& attempt) {
        const auto isOpen = [&] { return result_.verdict == Verdict::Unknown; };
        if (const std::optional<double> limit = level_.settings.timeLimit) {
            constexpr double kRounding = 1e-6;  // Seconds.
            const double least = leastSecondsOf(survey_.world, survey_.budget);
            if (least > *limit + kRounding) {
                result_.verdict = Verdict::Impossible;
                result_.problems.push_back(timeProblem(level_, least));
                return;
            }
        }
        if (survey_.moves) searchOrders(attempt);
        if (isOpen() && attempt && attempt->loss == Loss::Health) keepOffHarm();
        for (const Tactics& tactics : survey_.moves ? std::vector<Tactics>() : tacticsFor(level_)) {
            if (!isOpen()) break;
            std::vector<bool> wanted;
            for (Fact target = 0; target < level_.targets->size(); ++target)
                wanted.push_back(orders_.puzzle.deeds[target].matters && !orders_.puzzle.deeds[target].harms);
            attempt = playStanding(survey_, wanted, tactics);
            if (attempt->won) adopt(attempt->run, nullptr);
        }
        // It shares the hits on one target among weapons, which no plan does.
        if (!isOpen() || hasRules(level_)) return;
        std::optional<Attempt> greedy = playGreedily();
        if (!attempt) attempt = std::move(greedy);
    }

    /// A plan takes any floor as a way. One that must do without the harmful kinds may find a door, a key or a
    /// teleporter that leads round them.
    void keepOffHarm() try {
        constexpr std::size_t kMostKinds = 3;
        std::set<double, std::greater<>> damages;
        for (const auto& [mark, style] : level_.maze.legend) {
            if (style.damage > 0 && level_.maze.uses(mark)) damages.insert(style.damage);
        }
        while (damages.size() > kMostKinds) damages.erase(std::prev(damages.end(), 2));
        for (const double damage : damages) {
            Orders wary(survey_.world, tops_, survey_.budget, hazardsOf(level_, damage));
            for (std::size_t rung = 0; rung < wary.rungCount(); ++rung) {
                const std::optional<Orders::Win> win = wary.tryToWin(rung);
                if (win && adopt(win->attempt.run, &win->plan)) return;
            }
        }
    } catch (const OutOfRoom&) {
        return;
    }

    bool mayOrdersHelp() const {
        const auto hasShot = [&](std::size_t target) { return shots_.hasShotAt(target); };
        return hasRules(level_) || ((!level_.doors->empty() || survey_.leaps) && !orders_.puzzle.choices.empty() &&
                                    std::ranges::all_of(orders_.puzzle.required, hasShot));
    }

    void searchOrders(std::optional<Attempt>& attempt) try {
        for (std::size_t rung = 0; rung < orders_.rungCount(); ++rung) {
            if (const std::optional<Orders::Win> win = orders_.tryToWin(rung)) {
                attempt = win->attempt;
                if (adopt(win->attempt.run, &win->plan)) return;
            }
            std::optional<Situation> start = rung == 0 ? orders_.generous().start : std::nullopt;
            if (!start || !orders_.isSurelyLost(*start)) continue;
            result_.verdict = Verdict::Impossible;
            start->spent.front() = -std::int64_t{std::numeric_limits<int>::max()};
            result_.problems.push_back(
                orderProblem(orders_.generous(), orders_.puzzle.canRunOut && !orders_.isSurelyLost(*start)));
            return;
        }
    } catch (const OutOfRoom&) {
        result_.problems.push_back(
            {Severity::Warning, ProblemCode::MemoryLimit,
             fmt::format("there are too many orders to search within {} MiB", Room::kMostBytes >> 20U)});
    }

    /// Whether a proof is found, and adopted, on the rungs up to one.
    bool findsBetter(std::size_t rungs, const std::function<void(Situation&)>& handicap) try {
        for (std::size_t rung = 0; rung < std::min(rungs, orders_.rungCount()) && survey_.moves; ++rung) {
            const std::optional<Orders::Win> win = orders_.tryToWin(rung, handicap);
            if (win && adopt(win->attempt.run, &win->plan)) return true;
        }
        return false;
    } catch (const OutOfRoom&) {
        return false;
    }

    /// Looks for a better proof where this one is steep or tight, and else says so.
    void weighProof() {
        if (proof_ && proof_->steepest > kSteepestShot && !hasRules(level_)) findsBetter(Orders::kSteepRung, {});
        const std::vector<Armament>& arms = orders_.puzzle.arms;
        const auto tight = proof_ && proof_->spareAmmo == 0
                               ? std::ranges::find(arms, proof_->tightWeapon, &Armament::name)
                               : arms.end();
        // Ammo has no ceiling, so no miss costs more than one at the very start.
        const auto miss = [&](Situation& start) { ++start.spent[static_cast<std::size_t>(tight - arms.begin())]; };
        const bool hasOtherWays = orders_.puzzle.choices.size() > orders_.puzzle.required.size() || arms.size() > 1;
        if (tight != arms.end() && !(hasOtherWays && findsBetter(2, miss))) {
            Problem problem{Severity::Warning, ProblemCode::TightAmmo,
                            fmt::format("one missed shot with {} can make the level unwinnable", tight->name),
                            Subject{Part::Weapon, 0, tight->name}, tight->name};
            Settings settings = level_.settings;
            std::optional<int>& ammo = settings.weapons[tight->name].ammo;
            ammo = ammo.value_or(0) + ammo.value_or(0) / 4 + 1;
            problem.fix = {fmt::format("Give {} {} shots", tight->name, *ammo), replacement(level_.settings, settings)};
            result_.problems.push_back(std::move(problem));
        }
        if (!proof_ || proof_->steepest <= kSteepestShot || !proof_->steepTarget) return;
        const std::size_t target = *proof_->steepTarget;
        result_.problems.push_back(problemWith(
            (*level_.targets)[target], target, Severity::Warning, ProblemCode::SteepShot,
            fmt::format("is hit only by a shot at {:.1f} degrees in the proof, so the level may not be as meant",
                        proof_->steepest)));
    }

    /// Without any, there is nothing that could be ruled out.
    bool hasDoubts() const {
        const std::vector<Armament> arms = armsOf(level_);
        std::int64_t hits = 0;
        for (std::size_t target = 0; target < level_.targets->size(); ++target) {
            hits += (*level_.targets)[target].hits;
            const auto isShort = [&](const Armament& arm) { return arm.weapon.ammo && *arm.weapon.ammo < hits; };
            if (!shots_.hasShotAt(target) || std::ranges::any_of(arms, isShort)) return true;
        }
        return shots_.reach().exitSpots().size() < level_.exits->size();
    }

    std::vector<bool> notRuledOut(std::vector<bool> targets) const {
        for (std::size_t target = 0; target < targets.size(); ++target)
            targets[target] = targets[target] && limits_.targets[target] == Obstruction::None;
        return targets;
    }

    void findRoute() {
        const Reach& reach = shots_.reach();
        if (routedWith_ == reach.doors() || !survey_.startSpot || !survey_.moves) return;
        routedWith_ = reach.doors();
        wayOut_ = findWay(survey_, reach.doors(), *survey_.startSpot, reach.exitSpots());
        if (!wayOut_) return;
        result_.route = heightsAlong(survey_, reach.doors(), survey_.home, *wayOut_);
        result_.figures.routeLength = lengthAlong(wayOut_->points);
    }

    /// A proof rests on nothing but a replay in a world of its own.
    bool adopt(const Run& run, const Plan* plan) {
        std::optional<Replayed> replayed =
            replayWin(orders_.puzzle, lookingAhead(survey_.world, run), plan, survey_.budget);
        if (!replayed) return false;
        result_.verdict = Verdict::Proved;
        result_.softLock = SoftLock::Unknown;
        result_.proof = std::move(replayed->run);
        result_.walkthrough = std::move(replayed->walkthrough);
        Figures& figures = result_.figures;
        figures.parTime = static_cast<double>(replayed->wonAt) / level_.settings.physics.tickRate;
        figures.winLength = replayed->metres;
        figures.spareAmmo = replayed->spareAmmo;
        figures.leastHealth = replayed->leastHealth;
        if (level_.exits->empty() || !survey_.moves) figures.routeLength = replayed->metres;
        proof_ = std::move(replayed);
        return true;
    }

    Analysis& result_;
    const Level& level_;
    Survey survey_;
    ShotSearch shots_{survey_};
    Limits limits_;
    WallTops tops_;
    Orders orders_;
    std::optional<Replayed> proof_;
    std::optional<std::vector<double>> routedWith_;  ///< The doors of `wayOut_`.
    std::optional<Way> wayOut_;
};

Analysis analyseWith(const Level& level, WallTops tops, const Budget& budget, const EarlyFindings& early) {
    Analysis result;
    result.verdict = hasGoal(level) ? Verdict::Unknown : Verdict::NoGoal;
    try {
        const CollisionWorld world(level, &budget);
        addImageProblems(result.problems, level, budget);
        addPlacementProblems(result.problems, world, budget);
        addOpeningProblems(result.problems, level, budget);
        addReuseProblems(result.problems, level, budget);
        Analyst analyst(result, world, tops, budget);
        analyst.findLayoutProblems();
        analyst.findLimits();
        const auto report = [&] {
            Analysis soFar = result;
            tidyProblems(soFar.problems);
            early(soFar);
        };
        if (early) report();
        analyst.findProof();
        if (early && result.verdict == Verdict::Proved && (hasRules(level) || hasRelief(level))) report();
        analyst.findTraps();
        analyst.finish();
        result.complete = true;
    } catch (const OutOfTime&) {
        result.problems.push_back({result.verdict == Verdict::Unknown ? Severity::Warning : Severity::Info,
                                   ProblemCode::TimeLimit, "the time ran out before the analysis was complete"});
    }
    tidyProblems(result.problems);
    return result;
}

}  // namespace
}  // namespace mazewright::analysis

namespace mazewright {

Analysis analyse(const Level& level, const Budget& budget, const EarlyFindings& early) {
    using analysis::WallTops;
    Analysis result = analysis::analyseWith(level, WallTops::Left, budget, early);
    if (result.verdict != Verdict::Unknown || !result.complete || !analysis::hasRelief(level)) return result;
    Analysis overWalls = analysis::analyseWith(level, WallTops::Walked, budget, {});
    return overWalls.verdict == Verdict::Proved ? overWalls : result;
}

}  // namespace mazewright
