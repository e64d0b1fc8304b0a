#pragma once

#include "core/analysis/solver/pilot.h"
#include "core/analysis/solver/shot_search.h"

namespace mazewright::analysis {

struct Attempt {
    Run run;
    bool won = false;
    Vec3 end;  ///< Where the feet were when it won or gave up.
    std::optional<Loss> loss = {};
};

Attempt attemptOf(const Pilot& pilot);

/// Plays the level in the real simulation: the tasks, nearest first, and then the way to the nearest exit.
/// `wayOut` may give that way from the start with the doors shut, which spares a second search of a huge maze.
Attempt playTasks(const Survey& survey, std::vector<ShootingTask> tasks, const Way* wayOut);

/// For a player who cannot move: shoots at the wanted targets and at attackers, as they come, until none is hit any
/// more.
Attempt playStanding(const Survey& survey, const std::vector<bool>& wanted, const Tactics& tactics);

}  // namespace mazewright::analysis
