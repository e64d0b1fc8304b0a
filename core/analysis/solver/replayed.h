#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/orders/model.h"

namespace mazewright::analysis {

/// A run that wins, as a replay in a world of its own shows it.
struct Replayed {
    Run run;
    std::int64_t wonAt = 0;
    double metres = 0;
    Walkthrough walkthrough = {};
    std::optional<int> spareAmmo = {};
    std::string tightWeapon = {};  ///< The one with that little to spare, if it was fired.
    std::optional<double> leastHealth = {};
    Facts down = {};      ///< By target.
    double steepest = 0;  ///< Degrees up or down.
    std::optional<std::size_t> steepTarget = {};
};

/// Nothing unless it wins. With a plan, what the run only happens to touch is no step of it.
std::optional<Replayed> replayWin(const Puzzle& puzzle, Run run, const Plan* plan, const Budget& budget);

}  // namespace mazewright::analysis
