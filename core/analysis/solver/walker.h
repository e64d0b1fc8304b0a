#pragma once

#include "core/sim/simulation.h"

namespace mazewright::analysis {

/// Steers the `walk` mover along a route, tick by tick, and lands it on the last point exactly.
class Walker {
public:
    /// With `jumps` it does so whenever its next stride would meet something or pass an edge.
    Walker(const CollisionWorld& world, std::vector<Vec2> route, bool jumps = false);

    /// Nothing when it has arrived, or makes no more way.
    std::optional<Input> next(const State& state);

private:
    std::optional<double> landingHeading(const State& state) const;

    Stride strideOf(const State& state, const Footing& from, Vec2 move) const;

    const CollisionWorld& world_;
    bool jumps_;
    std::vector<Vec2> route_;
    double stride_;  ///< Metres in a tick.
    std::size_t ahead_ = 0;
    double closest_ = std::numeric_limits<double>::infinity();  ///< To the point ahead, so far.
    double highest_ = -std::numeric_limits<double>::infinity();
    double facing_ = 0;
    Vec2 direction_ = directionOf(facing_);
    int ticksStalled_ = 0;  ///< On the ground.
};

}  // namespace mazewright::analysis
