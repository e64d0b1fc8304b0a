// What is wrong with health, waves, races and time limits.
#include <fmt/format.h>

#include "core/analysis/problems/problems.h"
#include "core/analysis/reasons/waits.h"
#include "core/base/number_text.h"
#include "core/edit/danger.h"
#include "core/edit/entities.h"
#include "core/rules/harm.h"

namespace mazewright::analysis {
namespace {

QuickFix givingHealth(const Level& level) {
    return {fmt::format("Give the player {} health", kUsualHealth), giveUsualHealth(level)};
}

Problem playerProblem(const Level& level, ProblemCode code, std::string message) {
    return {.code = code,
            .message = std::move(message),
            .subject = Subject{Part::Player},
            .at = level.player.at,
            .storey = level.player.storey};
}

void addUselessHealth(Problems& problems, const Level& level) {
    if (canHurt(level)) return;
    for (std::size_t index = 0; index < level.pickups->size(); ++index) {
        const Pickup& pickup = (*level.pickups)[index];
        if (pickup.health <= 0) continue;
        problems.push_back(problemWith(pickup, index, Severity::Warning, ProblemCode::UselessHealth,
                                       level.player.health ? "heals nothing, as nothing in the level hurts"
                                                           : "heals nothing, as the player has no health"));
        if (!level.player.health) problems.back().fix = givingHealth(level);
    }
}

/// Names what a target waits for in vain, if the links or the other targets' limits show it.
void addAbsence(Problems& problems, const Level& level, const Wiring& wiring, std::size_t index,
                const std::optional<Fact>& culprit) {
    const Target& target = (*level.targets)[index];
    Problem problem = problemWith(target, index, target.required ? Severity::Error : Severity::Warning,
                                  ProblemCode::TargetNeverAppears, "never appears: it waits for ");
    const Thing thing = culprit ? wiring.owners[*culprit] : Thing{};
    if (!culprit) {
        problem.message += "something that cannot be had before it is down";
    } else if (!isEntity(thing.part)) {
        problem.message += "something that does not exist";
    } else if (*culprit == index) {
        problem.message += "itself";
    } else {
        problem.message += mentioned(problem, level, thing) + ", which cannot be had before it";
        withKind(thing.part, [&]<class Kind>() { problem.line = {target.at, (*level.list<Kind>())[thing.index].at}; });
    }
    if (problems.size() < kMostOfAKind)
        problem.fix = {"Let it be there from the start", changeEntities(level, {subjectOf(target)}, [](Entity& each) {
                           std::get<Target>(each).appearsAfter.clear();
                       })};
    problems.push_back(std::move(problem));
}

}  // namespace

void addDangerProblems(Problems& problems, const Survey& survey) {
    const Level& level = survey.level;
    if (!level.player.health && hasHarm(level)) {
        problems.push_back(
            playerProblem(level, ProblemCode::NoHealth,
                          fmt::format("{} nothing, as the player has no health",
                                      hasAttackers(level) ? "the enemies' shots do" : "the harmful floor does")));
        problems.back().fix = givingHealth(level);
    }
    addUselessHealth(problems, level);
    if (const double damage = damageUnder(level.maze, survey.home); damage > 0 && level.player.health)
        problems.push_back(
            playerProblem(level, ProblemCode::StartOnHarm,
                          fmt::format("the start is on floor that takes {} health a second", numberText(damage))));
    if (const int laps = level.settings.race.laps; laps > 1 && !isRace(level))
        problems.push_back({Severity::Warning, ProblemCode::LapsWithoutCheckpoints,
                            fmt::format("the {} laps do not count, as the race has no checkpoints", laps)});
}

void addWaitProblems(Problems& problems, const Limits& limits, const Level& level, const Wiring& wiring) {
    const Facts mayHold = factsThatMayHold(wiring);
    const auto isRuledOut = [&](Fact fact) {
        return !mayHold[fact] || (fact < limits.targets.size() && limits.targets[fact] != Obstruction::None);
    };
    for (const auto& [target, needs] : wiring.ambushes) {
        if (limits.targets[target] != Obstruction::Absent) continue;
        const auto culprit = needs.size() == 1 ? needs.begin() : std::ranges::find_if(needs, isRuledOut);
        addAbsence(problems, level, wiring, target, culprit != needs.end() ? std::optional(*culprit) : std::nullopt);
    }
    for (std::size_t count = 0; count < limits.checkpoints.size(); ++count) {
        if (limits.checkpoints[count] == Lapse::None) continue;
        const std::optional<std::size_t> trigger = wiring.checkpoints[count];
        if (!trigger) {
            problems.push_back({Severity::Error, ProblemCode::CheckpointUnreachable,
                                fmt::format("checkpoint {} of the race, '{}', is no trigger", count + 1,
                                            level.settings.race.checkpoints[count])});
            continue;
        }
        problems.push_back(problemWith(
            (*level.triggers)[*trigger], *trigger, Severity::Error, ProblemCode::CheckpointUnreachable,
            fmt::format("is checkpoint {} of the race, and {}", count + 1,
                        limits.checkpoints[count] == Lapse::CutOff ? "cannot be reached"
                                                                   : "is never armed when the player gets there")));
    }
}

Problem timeProblem(const Level& level, double leastSeconds) {
    return {Severity::Error, ProblemCode::TooLittleTime,
            fmt::format("too little time: the way takes at least {} s at top speed, and the time limit is {} s",
                        numberText(std::floor(leastSeconds * 100) / 100),
                        numberText(level.settings.timeLimit.value_or(0)))};
}

}  // namespace mazewright::analysis
