#include "core/sound/engine.h"

#include <utility>

#include "core/base/heading.h"

namespace mazewright {
namespace {

struct Timbre {
    double idleHertz = 0;
    std::array<double, 8> harmonics{};
    double rush = 0;  ///< The level of noise.
};

/// A car growls, a racer whines, and a hovercraft is a fan in rushing air.
Timbre timbreOf(Mover mover) {
    if (mover == Mover::Racer) return {110, {0.6, 0.2, 0.3, 0.05, 0.14, 0.02, 0.07, 0}, 0.4};
    if (mover == Mover::Drift) return {75, {0.7, 0.25, 0, 0.1, 0, 0, 0, 0.06}, 2.2};
    return {45, {0.6, 0.5, 0.38, 0.3, 0.16, 0.17, 0.08, 0.07}, 0.6};
}

}  // namespace

void Engine::addTo(std::span<float> samples) {
    constexpr double kGlide = 25.0 / kSampleRate;       // The share of a gap that one sample closes.
    constexpr double kFade = 0.2 / 0.02 / kSampleRate;  // The level that one sample gains or loses: all of it in 20 ms.
    constexpr double kRushBand = 0.04;                  // A low-pass at about 300 Hz.
    if (level_ == 0 && !driving_) return;
    if (level_ == 0) heard_ = driving_->mover;
    const Timbre timbre = timbreOf(heard_);
    const bool runs = driving_ && driving_->mover == heard_;
    // A root, as a vehicle may have no top speed.
    const double hertz = runs ? timbre.idleHertz * std::sqrt(1 + std::min(driving_->speed, 200.0) / 2) : hertz_;
    const double level = runs ? 0.16 - 0.1 / (1 + driving_->speed / 5) : 0;
    if (level_ == 0) hertz_ = hertz;

    for (float& sample : samples) {
        hertz_ += (hertz - hertz_) * kGlide;
        level_ += std::clamp(level - level_, -kFade, kFade);
        phase_ = std::fmod(phase_ + 2 * std::numbers::pi * hertz_ / kSampleRate, 2 * std::numbers::pi);
        rush_ += (random_.between(-1, 1) - rush_) * kRushBand;
        // Each harmonic follows from the two below it.
        const double twiceCosine = 2 * std::cos(phase_);
        double below = 0;
        double sine = std::sin(phase_);
        double wave = rush_ * timbre.rush;
        for (const double share : timbre.harmonics) {
            wave += share * sine;
            below = std::exchange(sine, twiceCosine * sine - below);
        }
        sample += static_cast<float>(wave * level_);
    }
}

}  // namespace mazewright
