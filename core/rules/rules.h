// When doors open and a level is won. The tick and the analysis both ask here, so they cannot disagree.

#pragma once

#include "core/level/ground.h"
#include "core/level/level.h"
#include "core/rules/wiring.h"

namespace mazewright {

/// Whether it has more than targets that open doors.
bool hasRules(const Level& level);

// These four look only at the targets, which need be the only facts. All else that a door asks for is taken as given.

inline Facts allFacts(const Level& level) { return Facts(level.targets->size(), true); }

/// For each door, the targets that it waits for. Nothing for one that nothing opens.
std::vector<std::optional<std::vector<std::size_t>>> locksOf(const Level& level);

/// Those that any door waits for.
Facts factsInLocks(const Level& level);

/// For each door, 1 if it can be open with these targets down, and else 0.
std::vector<double> doorsAfter(const Level& level, const Facts& facts);
/// The same, for one who has the level's wiring at hand.
std::vector<double> doorsAfter(const Level& level, const Wiring& wiring, const Facts& facts);

inline bool isRace(const Level& level) { return !level.settings.race.checkpoints.empty(); }

/// Whether there is anything to win: a required target, an exit or a race.
bool hasGoal(const Level& level);
/// The indices of the required targets that still stand.
std::vector<std::size_t> targetsLeft(const Level& level, const Facts& facts);
/// Metres above or below its own floor within which an exit, or anything else that is touched, takes the feet.
constexpr double kTouchHeight = 1;

bool isInDisc(const Maze& maze, const auto& disc, Vec3 feet) {
    return distance(disc.at, onFloor(feet)) <= disc.radius &&
           std::abs(feet.y - positionOf(maze, disc).y) <= kTouchHeight + 1e-9;
}

/// Whether a level with a goal is won, once any race is run. `getsTo(exit)` says that the player is in an exit, or can
/// get into it.
bool meetsGoal(const Level& level, std::size_t requiredLeft, auto getsTo) {
    return requiredLeft == 0 && (level.exits->empty() || std::ranges::any_of(*level.exits, getsTo));
}

}  // namespace mazewright
