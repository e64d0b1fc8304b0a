#pragma once

#include "core/sim/simulation.h"

namespace mazewright::analysis {

/// What a search needs to know of a mover. It only guides the search: every move is played by the mover itself.
struct Handling {
    double accel = 0;       ///< m/s².
    double brake = 0;       ///< m/s².
    double turnRate = 0;    ///< Degrees a second, for one that turns on the spot.
    double turnRadius = 0;  ///< Metres, for one that does not.
    bool reverses = false;
    bool slides = false;  ///< Its velocity does not turn with it.
};

Handling handlingOf(const Level& level);

/// Keys that are held for a moment. The steering may be let go early.
struct Manoeuvre {
    Input steering;
    std::int64_t steeringTicks = 0;
    Input after;
    std::int64_t ticks = 1;

    const Input& inputAt(std::int64_t tick) const { return tick < steeringTicks ? steering : after; }
};

/// What to try from one state, where `heading` is the shortest way on.
std::vector<Manoeuvre> manoeuvresFor(const Level& level, double heading);

}  // namespace mazewright::analysis
