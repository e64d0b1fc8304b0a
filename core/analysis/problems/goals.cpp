#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/analysis/problems/breaches.h"
#include "core/analysis/problems/problems.h"
#include "core/edit/entities.h"

namespace mazewright::analysis {
namespace {

std::vector<Vec2> lineFromReach(const Reach& reach, Vec2 place, int storey) {
    const Survey& survey = reach.survey();
    const Maze& maze = survey.level.maze;
    HeightRange heights = kAllHeights;
    if (storey > 0) heights.low = maze.elevationOf(storey);
    if (storey + 1 < maze.storeyCount()) heights.high = maze.elevationOf(storey + 1) - maze.slab;
    const Vec2 home = onFloor(survey.home);
    const std::optional<Spot> nearest = reach.nearestTo(place, distance(place, home), heights);
    if (!nearest && storeyAt(maze, survey.home) != storey) return {};
    return {nearest ? nearest->at : home, place};
}

std::string_view reasonText(Obstruction obstruction, bool lockedIn) {
    if (lockedIn) return "it is behind a door that never opens";
    switch (obstruction) {
        case Obstruction::Unarmed: return "the player has no ammo";
        case Obstruction::TooFar: return "it is out of range from all the floor in reach";
        case Obstruction::TooHigh: return "no shot goes that high";
        case Obstruction::Buried: return "it is wholly inside a solid";
        default: return "it is shut in, with no way for a shot to get in";
    }
}

class LimitReporter {
public:
    LimitReporter(Problems& problems, const Limits& limits, const Reach& reach)
        : problems_(problems), limits_(limits), reach_(reach), level_(reach.survey().level) {}

    void exits() {
        const std::vector<bool>& cutOff = limits_.exitsCutOff;
        const Severity severity =
            std::count(cutOff.begin(), cutOff.end(), false) == 0 ? Severity::Error : Severity::Warning;
        for (std::size_t index = 0, count = 0; index < cutOff.size(); ++index) {
            if (!cutOff[index]) continue;
            const Exit& exit = (*level_.exits)[index];
            const char* trouble = reach_.survey().moves ? "cannot be reached from the start"
                                                        : "cannot be reached, as the player cannot move";
            add(problemWith(exit, index, severity, ProblemCode::ExitUnreachable, trouble), ++count);
        }
    }

    void targets() {
        for (std::size_t index = 0, count = 0; index < limits_.targets.size(); ++index) {
            if (limits_.targets[index] == Obstruction::None || limits_.targets[index] == Obstruction::Absent) continue;
            const Target& target = (*level_.targets)[index];
            const std::string_view reason = reasonText(limits_.targets[index], limits_.targetsLockedIn[index]);
            add(problemWith(target, index, target.required ? Severity::Error : Severity::Warning,
                            ProblemCode::TargetUnhittable, fmt::format("cannot be hit: {}", reason)),
                ++count);
        }
    }

    void doors() {
        const auto locks = locksOf(level_);
        const Severity severity = limits_.impossible ? Severity::Error : Severity::Warning;
        for (std::size_t index = 0, count = 0; index < locks.size(); ++index) {
            const Door& door = (*level_.doors)[index];
            const std::vector<std::size_t> waits = locks[index].value_or(std::vector<std::size_t>());
            const auto stuckOn = std::ranges::find_if(
                waits, [&](std::size_t target) { return limits_.targets[target] != Obstruction::None; });
            if (locks[index] && stuckOn == waits.end()) continue;
            Problem problem = problemWith(door, index, severity, ProblemCode::DoorNeverOpens, "never opens: ");
            if (!locks[index]) {
                problem.severity = Severity::Warning;
                problem.message += door.opensAfter.empty() ? "it has no targets in opens_after, and no other rule"
                                                           : "it waits for something that does not exist";
                if (++count <= kMostOfAKind)
                    problem.fix = {"Remove the door", removeEntities(level_, {subjectOf(door)})};
            } else {
                const Target& target = (*level_.targets)[*stuckOn];
                if (limits_.doorsInCycle[index]) problem.code = ProblemCode::DoorCycle;
                problem.message += fmt::format(
                    limits_.doorsInCycle[index]
                        ? fmt::runtime("its target '{}' is behind it, or behind doors that wait for each other")
                        : fmt::runtime("its target '{}' cannot be hit"),
                    target.id);
                mention(problem, target, *stuckOn);
                problem.line = {door.at, target.at};
                if (++count <= kMostOfAKind) problem.fix = unlocking(door, target);
            }
            problems_.push_back(std::move(problem));
        }
    }

    void ammo() {
        if (!limits_.shortage) return;
        const Shortage& shortage = *limits_.shortage;
        const std::string& weapon = shortage.weapons.front();
        Problem problem{Severity::Error,
                        ProblemCode::TooLittleAmmo,
                        fmt::format("too little ammo: winning takes {} hits with {}, and the ammo is {}", shortage.hits,
                                    fmt::join(shortage.weapons, " or "), shortage.ammo),
                        Subject{Part::Weapon, 0, weapon},
                        weapon,
                        level_.player.at};
        problem.storey = level_.player.storey;
        Settings settings = level_.settings;
        std::optional<int>& ammo = settings.weapons.at(weapon).ammo;
        const std::int64_t enough = ammo.value_or(0) + shortage.hits - shortage.ammo;
        if (enough <= std::numeric_limits<int>::max()) {
            ammo = static_cast<int>(enough);
            problem.fix = {fmt::format("Give {} {} shots", weapon, enough), replacement(level_.settings, settings)};
        }
        problems_.push_back(std::move(problem));
    }

private:
    QuickFix unlocking(const Door& door, const Target& target) const {
        if (door.opensAfter.size() == 1) return {"Remove the door", removeEntities(level_, {subjectOf(door)})};
        return {fmt::format("Let it open without '{}'", target.id),
                changeEntities(level_, {subjectOf(door)},
                               [&](Entity& each) { std::erase(std::get<Door>(each).opensAfter, target.id); })};
    }

    void add(Problem problem, std::size_t count) {
        const Survey& survey = reach_.survey();
        if (count <= kMostOfAKind && problem.at) {
            problem.line = lineFromReach(reach_, *problem.at, problem.storey);
            const std::optional<Spot> spot =
                survey.mesh.locate(onGround(level_.maze, *problem.at, 0, problem.storey), reach_.doors());
            if (spot && survey.moves && !reach_.holds(spot->node)) {
                if (!breaches_) breaches_.emplace(reach_);
                problem.fix = breaches_->fixFor(survey.zones.of(spot->node), spot->at);
            }
        }
        problems_.push_back(std::move(problem));
    }

    Problems& problems_;
    const Limits& limits_;
    const Reach& reach_;
    const Level& level_;
    std::optional<Breaches> breaches_;
};

}  // namespace

void addLimitProblems(Problems& problems, const Limits& limits, const Reach& reach) {
    LimitReporter reporter(problems, limits, reach);
    reporter.exits();
    reporter.targets();
    reporter.doors();
    reporter.ammo();
}

void addOpenQuestions(Problems& problems, const Limits& limits, const ShotSearch& shots, const Facts& down) {
    const auto hasShotAt = [&](std::size_t target) { return shots.hasShotAt(target) || down[target]; };
    const Reach& reach = shots.reach();
    const Level& level = reach.survey().level;
    for (std::size_t index = 0; index < level.exits->size(); ++index) {
        const Exit& exit = (*level.exits)[index];
        if (limits.exitsCutOff[index] || reach.spotIn(exit)) continue;
        problems.push_back(problemWith(exit, index, Severity::Warning, ProblemCode::NoRouteFound,
                                       "may be out of reach: no route to it was found"));
    }
    for (std::size_t index = 0; index < level.targets->size(); ++index) {
        if (limits.targets[index] != Obstruction::None || hasShotAt(index)) continue;
        problems.push_back(problemWith((*level.targets)[index], index, Severity::Warning, ProblemCode::NoShotFound,
                                       "may be impossible to hit: no shot at it was found"));
    }
    const auto locks = locksOf(level);
    for (std::size_t index = 0; index < locks.size(); ++index) {
        const std::vector<std::size_t> waits = locks[index].value_or(std::vector<std::size_t>());
        const auto isRuledOut = [&](std::size_t target) { return limits.targets[target] != Obstruction::None; };
        const auto missed = std::ranges::find_if_not(waits, hasShotAt);
        if (missed == waits.end() || std::ranges::any_of(waits, isRuledOut)) continue;
        Problem problem = problemWith((*level.doors)[index], index, Severity::Warning, ProblemCode::DoorNotOpened,
                                      "may never open: no shot was found at its ");
        problem.message += mentioned(problem, level, {partOf<Target>(), *missed});
        problem.line = {(*level.doors)[index].at, (*level.targets)[*missed].at};
        problems.push_back(std::move(problem));
    }
}

}  // namespace mazewright::analysis
