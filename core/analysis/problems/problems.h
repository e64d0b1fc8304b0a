#pragma once

#include "core/analysis/problem.h"
#include "core/analysis/proofs/limits.h"
#include "core/analysis/solver/prospects.h"

namespace mazewright::analysis {

using Problems = std::vector<Problem>;

/// A start, exit or target that is in a solid or outside the maze.
void addPlacementProblems(Problems& problems, const CollisionWorld& world, const Budget& budget);
void addImageProblems(Problems& problems, const Level& level);

/// Whether some floor is so small that it was left over between props, and nobody meant it as a room.
bool isCranny(const Survey& survey, const std::vector<std::uint32_t>& zones);

/// `unlocked` is the reach with every door open that has targets.
void addGapProblems(Problems& problems, const Reach& unlocked);
void addSealedAreas(Problems& problems, const Reach& unlocked);
void addEasyTargets(Problems& problems, const Survey& survey);

/// The exits, targets, doors and ammo that are ruled out. `reach` is how far the player is known to get.
void addLimitProblems(Problems& problems, const Limits& limits, const Reach& reach);
/// The exits and targets for which neither a way nor a reason was found.
void addOpenQuestions(Problems& problems, const Limits& limits, const Prospects& prospects);

/// Puts the most severe first, and sums up the rest of a kind that there are very many of.
void tidyProblems(Problems& problems);

template <class Kind>
Problem problemWith(const Kind& entity, std::size_t index, Severity severity, ProblemCode code,
                    std::string_view trouble) {
    const std::string id = reportedId(entity, index);
    const std::string message = std::string(entityKind<Kind>().noun) + " '" + id + "' " + std::string(trouble);
    return {severity, code, message, subjectOf(entity), id, entity.at};
}

/// `[3, 4.5]`, to a centimetre.
std::string placeText(Vec2 place);
std::string metresText(double metres);

}  // namespace mazewright::analysis
