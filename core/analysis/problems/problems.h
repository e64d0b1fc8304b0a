#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/problem.h"
#include "core/analysis/reasons/limits.h"
#include "core/analysis/solver/shot_search.h"
#include "core/base/printable.h"
#include "core/edit/display_name.h"

namespace mazewright::analysis {

struct Closure;
class Model;

using Problems = std::vector<Problem>;

/// So many of one code and severity are shown, so no more need a fix or a line, each of which is a search.
constexpr std::size_t kMostOfAKind = 100;

/// A start, exit or target that is in a solid or outside the maze, and a light in a wall.
void addPlacementProblems(Problems& problems, const CollisionWorld& world, const Budget& budget);
void addImageProblems(Problems& problems, const Level& level, const Budget& budget);
/// Styles whose openings cut nothing, and doorways and arches that the body does not fit. One for each style.
void addOpeningProblems(Problems& problems, const Level& level, const Budget& budget);
/// Objects that do not fit their types, groups that do not fit the maze, and linked copies that overlap or differ.
void addReuseProblems(Problems& problems, const Level& level, const Budget& budget);

/// Danger that cannot hurt, health that cannot help, a start on harmful floor, and laps of no race.
void addDangerProblems(Problems& problems, const Survey& survey);
/// The targets that never appear, and the checkpoints that never count.
void addWaitProblems(Problems& problems, const Limits& limits, const Level& level, const Wiring& wiring);
Problem timeProblem(const Level& level, double leastSeconds);

/// Whether some floor is so small that it was left over between solid entities, and nobody meant it as a room.
bool isCranny(const Survey& survey, const std::vector<std::uint32_t>& zones);

/// `unlocked` is the reach with every door open that has targets.
void addGapProblems(Problems& problems, const Reach& unlocked);
void addSealedAreas(Problems& problems, const Reach& unlocked);
/// Ramps that are too steep, meet nothing or run under something low, and floors with too little room over them.
void addRampProblems(Problems& problems, const Survey& survey);
void addHeadroomProblems(Problems& problems, const Reach& unlocked);

/// Builds stairs from one cell up to the next, if any fit.
std::optional<QuickFix> stairsFix(const Level& level, Cell from, Cell to);

void addEasyTargets(Problems& problems, const Survey& survey);

/// The exits, targets, doors and ammo that are ruled out. `reach` is how far the player is known to get.
void addLimitProblems(Problems& problems, const Limits& limits, const Reach& reach);
/// The exits and targets for which neither a way nor a reason was found. The proof has shot the targets that are
/// `down`.
void addOpenQuestions(Problems& problems, const Limits& limits, const ShotSearch& shots, const Facts& down);

/// Doors with both sides in reach while all doors are shut.
void addBypassedDoors(Problems& problems, const Reach& unlocked);
/// The doors and exits that wait for a key or a fact that cannot be had.
void addStuckGates(Problems& problems, const Closure& closure, const Model& model, bool isImpossible);
/// For a level that no order wins, though nothing in it is out of reach.
Problem orderProblem(const Model& model, bool winsWithAmmo);
Problem trapProblem(const Level& level, const Trap& trap);

/// Puts the most severe first, and sums up the rest of a kind that there are very many of.
void tidyProblems(Problems& problems);

/// Call for each entity that a problem's message has by its id.
template <class Kind>
void mention(Problem& problem, const Kind& entity, std::size_t index) {
    std::string name = displayName(entity, index);
    if (name != printable(entity.id))
        problem.mentions.push_back({Kind::kKind.noun, reportedId(entity, index), std::move(name)});
}

template <class Kind>
Problem problemWith(const Kind& entity, std::size_t index, Severity severity, ProblemCode code,
                    std::string_view trouble) {
    const std::string id = reportedId(entity, index);
    const std::string message = std::string(Kind::kKind.noun) + " '" + id + "' " + std::string(trouble);
    Problem problem{severity, code, message, subjectOf(entity), id, entity.at};
    problem.storey = entity.storey;
    mention(problem, entity, index);
    return problem;
}

/// Such as `key 'ruby'`, and mentions it.
std::string mentioned(Problem& problem, const Level& level, Thing thing);

/// `[3, 4.5]`, to a centimetre.
std::string placeText(Vec2 place);
std::string metresText(double metres);

}  // namespace mazewright::analysis
