// When doors open and a level is won. The tick and the analysis both ask here, so they cannot disagree.

#pragma once

#include "core/level/ground.h"
#include "core/level/level.h"

namespace mazewright {

/// What has happened, in play or by the analysis's assumption: for each target, whether it is down.
using Facts = std::vector<bool>;

inline Facts allFacts(const Level& level) { return Facts(level.targets->size(), true); }

/// For each door, the facts that it waits for. Empty for one that nothing opens.
std::vector<std::vector<std::size_t>> locksOf(const Level& level);
/// Those that any door waits for.
Facts factsInLocks(const Level& level);
/// For each door, whether these facts open it.
std::vector<bool> unlockedDoors(const Level& level, const Facts& facts);
/// The same as openings: 1 for those doors, and 0 for the others.
std::vector<double> doorsAfter(const Level& level, const Facts& facts);

/// Whether there is anything to win: a required target or an exit.
bool hasGoal(const Level& level);
/// The indices of the required targets that still stand.
std::vector<std::size_t> targetsLeft(const Level& level, const Facts& facts);
/// Metres above or below its own floor within which an exit takes the player's feet.
constexpr double kExitReach = 1;

inline bool isInExit(const Maze& maze, const Exit& exit, Vec3 feet) {
    return distance(exit.at, onFloor(feet)) <= exit.radius &&
           std::abs(feet.y - positionOf(maze, exit).y) <= kExitReach + 1e-9;
}

/// Whether a level with a goal is won. `getsTo(exit)` says that the player is in an exit, or can get into it.
bool meetsGoal(const Level& level, std::size_t requiredLeft, auto getsTo) {
    return requiredLeft == 0 && (level.exits->empty() || std::ranges::any_of(*level.exits, getsTo));
}

}  // namespace mazewright
