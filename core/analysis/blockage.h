#pragma once

#include "core/base/budget.h"
#include "core/level/level.h"
#include "core/sim/run.h"

namespace mazewright {

/// Where a run that does not win goes wrong.
struct Blockage {
    std::int64_t tick = 0;
    std::size_t step = 0;  ///< Its place in the run, from 0.
    Vec2 at;
    std::string message;
    bool isCertain = false;  ///< The run was replayed without what the message names, and won.
};

/// Nothing for a run that wins. When the budget is spent, the answer is less sure.
std::optional<Blockage> findBlockage(const Level& level, const Run& run, const Budget& budget);

}  // namespace mazewright
