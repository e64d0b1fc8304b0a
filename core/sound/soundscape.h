#pragma once

#include "core/base/heading.h"
#include "core/sound/engine.h"
#include "core/sound/sounds.h"

namespace mazewright {

struct Listener {
    Vec3 position;
    double heading = 0;
};

/// A sound that starts now.
struct Cue {
    Sound sound = Sound::Gun;
    std::optional<Vec3> at = {};  ///< Nothing for the player's own sounds, which are in the middle.
    double gain = 1;
    double pitch = 1;      ///< How many times faster than its clip it plays.
    bool muffled = false;  ///< A solid is in the way.
};

/// All that the mixer needs to know of a moment of play.
struct Soundscape {
    Listener listener = {};
    std::vector<Cue> cues = {};
    std::optional<Driving> driving = {};
};

/// The share of its clip's level at which a cue arrives.
inline double loudnessOf(const Cue& cue, const Listener& listener) {
    constexpr double kFullWithin = 4;  // Metres.
    constexpr double kThroughSolids = 0.4;
    const double metres = cue.at ? distance(*cue.at, listener.position) : 0;
    return cue.gain * (cue.muffled ? kThroughSolids : 1) * kFullWithin / std::max(metres, kFullWithin);
}

}  // namespace mazewright
