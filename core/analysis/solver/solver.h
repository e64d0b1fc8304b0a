#pragma once

#include "core/analysis/solver/prospects.h"

namespace mazewright::analysis {

struct Attempt {
    Run run;
    bool won = false;
    Vec2 end;  ///< Where the body was when it won or gave up.
};

/// Plays the level in the real simulation: the errands, nearest first, and then the way to the nearest exit.
Attempt playErrands(const Survey& survey, std::vector<Errand> errands);

}  // namespace mazewright::analysis
