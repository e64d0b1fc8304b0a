#pragma once

#include <functional>

#include "core/analysis/problem.h"
#include "core/base/budget.h"
#include "core/sim/run.h"

namespace mazewright {

enum class Verdict { Proved, Impossible, Unknown, NoGoal };

constexpr std::array<std::string_view, 4> choicesOf(Verdict /*kind*/) {
    return {"proved", "impossible", "unknown", "no-goal"};
}

struct Figures {
    /// Metres of the shortest walk from the start to an exit, through the doors that can be opened.
    /// In a level without exits, the metres that the proof covers.
    std::optional<double> routeLength;
    std::optional<double> parTime;  ///< Seconds that the proof takes.
    int deadEnds = 0;
    int loops = 0;
};

struct Analysis {
    Verdict verdict = Verdict::Unknown;
    std::vector<Problem> problems;  ///< The most severe first.
    Figures figures;
    std::vector<Vec3> route;   ///< The shortest walk to an exit; empty when there is none.
    std::optional<Run> proof;  ///< Wins the level in its last tick. Present exactly when the verdict is Proved.
    bool complete = false;     ///< False when the budget ran out. All that is reported holds even so.
};

/// Sees the problems that are quick to find, before the search for a verdict begins.
using EarlyFindings = std::function<void(const Analysis&)>;

/// Judges a level by its own start, mover and weapons. It shares nothing, so any thread may call it on a snapshot.
Analysis analyse(const Level& level, const Budget& budget, const EarlyFindings& early = {});

}  // namespace mazewright
