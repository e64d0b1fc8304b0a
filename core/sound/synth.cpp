#include "core/sound/synth.h"

#include "core/base/heading.h"

namespace mazewright {

/// `wave` gives the next sample for a pitch in radians a sample.
template <class Wave>
Synth& Synth::add(const Partial& layer, Wave wave) {
    const auto first = static_cast<std::size_t>(layer.delay * kSampleRate);
    const auto count = static_cast<std::size_t>(layer.seconds * kSampleRate);
    sum_.resize(std::max(sum_.size(), first + count));
    const auto last = static_cast<double>(count - 1);
    const double glide = layer.glideTo > 0 ? std::pow(layer.glideTo / layer.hertz, 1 / last) : 1;
    const double fall = std::exp(-layer.decay / last);
    const auto eased = [](double share) { return share >= 1 ? 1 : share * share * (3 - 2 * share); };
    double pitch = 2 * std::numbers::pi * layer.hertz / kSampleRate;
    double level = layer.level;
    for (std::size_t index = 0; index < count; ++index, pitch *= glide, level *= fall) {
        const auto done = static_cast<double>(index);
        // The last quarter fades to nothing, as a sound that is cut off clicks.
        sum_[first + index] +=
            wave(pitch) * level * eased(done / (layer.attack * kSampleRate)) * eased(4 * (1 - done / last));
    }
    return *this;
}

Synth& Synth::tone(const Partial& layer, double edge) {
    const int partials = edge > 0 ? 5 : 1;
    return add(layer, [=, phase = 0.0](double pitch) mutable {
        phase += pitch;
        double sample = 0;
        double share = 1;
        for (int partial = 1; partial <= partials; ++partial, share *= edge)
            sample += share * std::sin(phase * partial);
        return sample;
    });
}

Synth& Synth::chime(const Partial& layer) {
    // The first modes of a free bar, and how loud each is.
    for (const auto& [ratio, level] : {std::pair{1.0, 1.0}, {2.76, 0.22}, {5.4, 0.06}}) {
        Partial mode = layer;
        mode.hertz *= ratio;
        mode.level *= level;
        mode.seconds /= ratio;
        tone(mode);
    }
    return *this;
}

Synth& Synth::noise(const Partial& layer, double resonance) {
    // A state-variable filter, and a gentle low-pass after it that takes off the hiss.
    return add(layer, [&, low = 0.0, band = 0.0, soft = 0.0](double pitch) mutable {
        low += pitch * band;
        band += pitch * (random_.between(-1, 1) - low - band / resonance);
        soft += (band - soft) * std::min(2 * pitch, 1.0);
        // A narrow or low band lets less through, which this makes up for.
        return soft * 1.5 / std::sqrt(pitch * resonance);
    });
}

Clip Synth::clip(double peak) const {
    const auto [least, most] = std::ranges::minmax(sum_);
    const double scale = peak / std::max(most, -least);
    Clip samples(sum_.size());
    std::ranges::transform(sum_, samples.begin(), [&](double sample) { return static_cast<float>(sample * scale); });
    return samples;
}

}  // namespace mazewright
