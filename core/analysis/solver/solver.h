#pragma once

#include "core/analysis/floor/route_search.h"
#include "core/analysis/solver/shot_search.h"

namespace mazewright::analysis {

struct Attempt {
    Run run;
    bool won = false;
    Vec2 end;  ///< Where the body was when it won or gave up.
};

/// Plays the level in the real simulation: the tasks, nearest first, and then the way to the nearest exit.
/// `wayOut` may give that way from the start with the doors shut, which spares a second search of a huge maze.
Attempt playTasks(const Survey& survey, std::vector<ShootingTask> tasks, const RouteSearch::Found* wayOut);

}  // namespace mazewright::analysis
