#pragma once

#include "core/analysis/orders/generous_model.h"
#include "core/analysis/reasons/limits.h"

namespace mazewright::analysis {

/// What could ever be done in a generous model if keys and ammo, once had, never ran out, no door shut and every way
/// led back.
struct Closure {
    Facts isPossible;         ///< By deed.
    std::vector<bool> isMet;  ///< By deed: the player gets to where it is done, or up to its door.
    bool isArmed = false;
    bool mayWin = false;
};

/// The model must have a start.
Closure closureOf(GenerousModel& model);

/// Adds the exits and targets that it rules out.
void narrow(Limits& limits, const Closure& closure, const Puzzle& puzzle);

}  // namespace mazewright::analysis
