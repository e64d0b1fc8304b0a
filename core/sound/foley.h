#pragma once

#include "core/sim/simulation.h"
#include "core/sound/soundscape.h"

namespace mazewright {

/// Chooses the sounds of a stretch of play. It reads the simulation and never feeds it.
class Foley {
public:
    /// It makes nothing of what has led to this state.
    explicit Foley(const State& state) : tick_(state.tick), speed_(length(state.body.velocity)) {}

    /// The tick that it has heard last.
    std::int64_t tick() const { return tick_; }
    /// `events` are those of all ticks since then. The ears are at the player's eye, and face `heading`.
    Soundscape listen(const CollisionWorld& world, const State& state, std::span<const Event> events, double heading);

private:
    std::optional<Cue> cueOf(const Event& event, const Level& level, const State& state);
    std::optional<Cue> footfall(const Level& level, const State& state);

    std::int64_t tick_;
    double speed_;                   ///< The body's then.
    double walked_ = 0;              ///< Metres since the last footfall.
    bool leftFoot_ = false;          ///< Made that one.
    std::optional<double> burntAt_;  ///< Seconds; when harmful floor was last heard.
    Random random_{3};
};

}  // namespace mazewright
