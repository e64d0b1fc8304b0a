#pragma once

#include <complex>

#include "core/sound/mixer.h"

namespace mazewright::test {

/// What a mixer gave, an ear at a time.
struct Stereo {
    std::vector<float> left;
    std::vector<float> right;

    /// Appends some seconds.
    Stereo& take(Mixer& mixer, double seconds) {
        std::vector<float> both(2 * std::size_t(std::lround(seconds * kSampleRate)));
        mixer.render(both);
        for (std::size_t index = 0; index < both.size(); ++index)
            (index % 2 == 0 ? left : right).push_back(both[index]);
        return *this;
    }
};

inline double energyOf(std::span<const float> samples) {
    double sum = 0;
    for (const double sample : samples) sum += sample * sample;
    return sum;
}

inline double peakOf(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

/// The largest difference between neighbours. A click is a large one.
inline double steepestOf(std::span<const float> samples) {
    float most = 0;
    for (std::size_t index = 1; index < samples.size(); ++index)
        most = std::max(most, std::abs(samples[index] - samples[index - 1]));
    return most;
}

/// The amplitude of one frequency, from its term of the Fourier transform.
inline double amplitudeAt(std::span<const float> samples, double hertz) {
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * hertz / kSampleRate);
    std::complex<double> phase = 1;
    std::complex<double> sum;
    for (const double sample : samples) sum += sample * (phase *= turn);
    return 2 * std::abs(sum) / double(samples.size());
}

}  // namespace mazewright::test
