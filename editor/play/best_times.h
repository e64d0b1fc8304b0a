#pragma once

#include <QString>

#include "core/sim/state.h"

namespace mazewright {

/// Seconds.
struct Best {
    std::optional<double> time;
    std::optional<double> lap;
};

/// Why a run does not count for the best.
enum class Aid { Watched, StartedElsewhere, Rewound, Edited, Slowed };

/// Enters one run's win and laps among the stored best times. Those are kept by what a level holds and not by its
/// file, so an edit starts them afresh, and undoing it brings them back.
class BestTimes {
public:
    /// From now on the run does not count. The first reason stays.
    void disqualify(Aid aid);
    const std::optional<Aid>& aid() const { return aid_; }

    /// Call after each tick that the player plays.
    void note(const Level& level, const State& state);
    /// As they were before this run.
    const Best& before(const Level& level);

private:
    std::optional<Aid> aid_;
    QString setting_;  ///< Empty until it is needed, as it takes writing out the level.
    Best before_;
};

}  // namespace mazewright
