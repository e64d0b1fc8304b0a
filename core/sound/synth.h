#pragma once

#include <vector>

#include "core/base/random.h"

namespace mazewright {

constexpr int kSampleRate = 48'000;

/// Mono samples. A clip starts and ends at 0.
using Clip = std::vector<float>;

/// One part of a sound, which swells, dies away, and may glide from one pitch to another.
struct Partial {
    double hertz = 440;
    double glideTo = 0;  ///< Hertz; 0 holds the pitch.
    double seconds = 0.2;
    double level = 1;
    double delay = 0;       ///< Seconds from the start of the clip.
    double attack = 0.003;  ///< Seconds.
    double decay = 4;       ///< Over its length, it falls by e to this power.
};

/// Adds up layers.
class Synth {
public:
    /// A sine. With `edge` above 0, each of its first overtones has that share of the level of the one below.
    Synth& tone(const Partial& layer, double edge = 0);
    /// A struck bar, whose overtones are out of tune and die first.
    Synth& chime(const Partial& layer);
    /// A band of noise round the pitch, which a higher `resonance` narrows.
    Synth& noise(const Partial& layer, double resonance = 0.8);
    /// Scaled so that its largest sample is `peak`.
    Clip clip(double peak) const;

private:
    template <class Wave>
    Synth& add(const Partial& layer, Wave wave);

    std::vector<double> sum_;
    Random random_{1};
};

}  // namespace mazewright
