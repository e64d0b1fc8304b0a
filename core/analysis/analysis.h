#pragma once

#include <functional>

#include "core/analysis/problem.h"
#include "core/analysis/traps/no_return.h"
#include "core/base/budget.h"
#include "core/sim/run.h"

namespace mazewright {

enum class Verdict { Proved, Impossible, Unknown, NoGoal };

constexpr std::array<std::string_view, 4> choicesOf(Verdict /*kind*/) {
    return {"proved", "impossible", "unknown", "no-goal"};
}

enum class SoftLock { None, Found, Unknown };

constexpr std::array<std::string_view, 3> choicesOf(SoftLock /*kind*/) { return {"none", "found", "unknown"}; }

/// A way to get stuck.
struct Trap {
    Run run;
    NoReturn noReturn;
    Vec3 end;                 ///< Of the feet.
    std::vector<Cell> cells;  ///< Where the player can still go.
};

/// One thing that the proof does.
struct WayStep {
    EventType act = EventType::Won;
    Subject subject;
    std::string name;  ///< As the editor shows it.
    Vec3 at;
    int lap = 0;  ///< From 1, for a checkpoint in a race of several laps.
};

/// What a winning run does.
struct Walkthrough {
    std::vector<std::vector<Vec3>> legs;  ///< Of the feet. A teleporter ends one.
    std::vector<WayStep> steps;
    std::vector<WayStep> skipped;  ///< What it has no need of.
};

struct Figures {
    /// Metres of the shortest walk from the start to an exit, through the doors that can be opened.
    /// In a level without exits, the metres that the proof covers.
    std::optional<double> routeLength;
    std::optional<double> parTime;  ///< Seconds that the proof takes.
    int deadEnds = 0;
    int loops = 0;
    std::optional<double> winLength;    ///< Metres that the proof covers.
    std::optional<int> spareAmmo;       ///< Shots that can be wasted at its tightest point; nothing without a limit.
    std::optional<double> leastHealth;  ///< At the end of any tick of the proof; nothing for a player without health.
};

struct Analysis {
    Verdict verdict = Verdict::Unknown;
    std::vector<Problem> problems;  ///< The most severe first.
    Figures figures;
    std::vector<Vec3> route;           ///< The shortest walk to an exit; empty when there is none.
    std::optional<Run> proof;          ///< Wins the level in its last tick. Present exactly when the verdict is Proved.
    Walkthrough walkthrough;           ///< Of the proof.
    std::optional<SoftLock> softLock;  ///< Present exactly when the verdict is Proved.
    std::optional<Trap> trap;          ///< Present exactly when that is Found.
    bool complete = false;             ///< False when the budget ran out. All that is reported holds even so.
};

/// Sees the problems that are quick to find, before the search for a verdict begins; and the verdict, before the search
/// for traps.
using EarlyFindings = std::function<void(const Analysis&)>;

/// Judges a level by its own start, mover and weapons. It shares nothing, so any thread may call it on a snapshot.
Analysis analyse(const Level& level, const Budget& budget, const EarlyFindings& early = {});

}  // namespace mazewright
