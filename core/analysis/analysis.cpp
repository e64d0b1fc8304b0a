#include "core/analysis/analysis.h"

#include "core/analysis/floor/deck_search.h"
#include "core/analysis/maze_figures.h"
#include "core/analysis/problems/problems.h"
#include "core/analysis/solver/solver.h"
#include "core/sim/replay.h"

namespace mazewright::analysis {
namespace {

/// Each step adds to the result, which is true at every point where the budget may end the work.
class Analyst {
public:
    Analyst(Analysis& result, const CollisionWorld& world, WallTops tops, const Budget& budget)
        : result_(result), level_(world.level()), survey_(world, Fit::Safe, budget, tops), limits_(noLimits(level_)) {}

    void findLayoutProblems() {
        countCells(result_.figures, level_.maze,
                   level_.maze.cellAt(onFloor(survey_.home), storeyAt(level_.maze, survey_.home)), survey_.budget);
        Reach unlocked(survey_);
        unlocked.unlock(allFacts(level_));
        addGapProblems(result_.problems, unlocked);
        addSealedAreas(result_.problems, unlocked);
        addRampProblems(result_.problems, survey_);
        addHeadroomProblems(result_.problems, unlocked);
        addEasyTargets(result_.problems, survey_);
    }

    void findLimits() {
        shots_.explore(std::vector(level_.targets->size(), true), Effort::Plain);
        if (hasDoubts()) limits_ = limitsOf(survey_.world, survey_.budget);
        addLimitProblems(result_.problems, limits_, shots_.reach());
        if (limits_.impossible) result_.verdict = Verdict::Impossible;
    }

    void findProof() {
        if (result_.verdict != Verdict::Unknown) return;
        std::optional<Attempt> attempt;
        for (const Effort effort : kEfforts) {
            shots_.explore(notRuledOut(targetsThatMatter(level_)), effort);
            std::optional<std::vector<ShootingTask>> tasks = shots_.tasks();
            if (!tasks) continue;
            findRoute();
            const bool isWithDoorsShut = wayOut_ && routedWith_ == survey_.start.doors;
            attempt = playTasks(survey_, std::move(*tasks), isWithDoorsShut ? &*wayOut_ : nullptr);
            if (attempt->won) confirm(std::move(attempt->run));
            break;
        }
        if (result_.verdict == Verdict::Proved) return;
        Problem problem{Severity::Warning, ProblemCode::NoRunFound,
                        "no winning run was found, and no reason against one"};
        if (attempt) {
            problem.message += "; the solver got as far as " + placeText(onFloor(attempt->end));
            problem.at = onFloor(attempt->end);
            problem.storey = storeyAt(level_.maze, attempt->end);
        }
        result_.problems.push_back(std::move(problem));
    }

    void finish() {
        // Beside a reason, the long search for the hardest shots would only hold up the answer.
        shots_.explore(notRuledOut(std::vector(level_.targets->size(), true)),
                       limits_.impossible ? Effort::Mortar : Effort::Bounce);
        findRoute();
        addOpenQuestions(result_.problems, limits_, shots_);
    }

private:
    /// Without any, there is nothing that could be ruled out.
    bool hasDoubts() const {
        const std::vector<Armament> arms = armsOf(level_);
        for (std::size_t target = 0; target < level_.targets->size(); ++target) {
            if (!shots_.hasShotAt(target) || arms.back().weapon.ammo) return true;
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
    void confirm(Run run) {
        double metres = 0;
        const auto watch = [&](const State& state, const Input& /*input*/, const std::vector<Event>& /*events*/) {
            if (state.tick % 256 == 0) survey_.budget.check();
            const std::vector<PathPoint>& path = state.body.path;
            double tickMetres = 0;
            for (std::size_t end = 1; end < path.size(); ++end)
                tickMetres += distance(onFloor(path[end - 1].feet), onFloor(path[end].feet));
            metres += tickMetres;
        };
        if (!checkRun(level_, run)) return;
        const State end = playRun(CollisionWorld(level_, &survey_.budget), run, watch);
        if (!end.wonAt) return;
        result_.verdict = Verdict::Proved;
        result_.proof = std::move(run);
        result_.figures.parTime = static_cast<double>(*end.wonAt) / level_.settings.physics.tickRate;
        if (level_.exits->empty() || !survey_.moves) result_.figures.routeLength = metres;
    }

    Analysis& result_;
    const Level& level_;
    Survey survey_;
    ShotSearch shots_{survey_};
    Limits limits_;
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
        Analyst analyst(result, world, tops, budget);
        analyst.findLayoutProblems();
        analyst.findLimits();
        if (early) {
            Analysis soFar = result;
            tidyProblems(soFar.problems);
            early(soFar);
        }
        analyst.findProof();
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
