#pragma once

#include "core/sound/soundscape.h"

namespace mazewright {

/// Turns cues and the engine into stereo samples. Every change of level is a ramp, so nothing clicks.
class Mixer {
public:
    static constexpr std::size_t kMostVoices = 32;
    static constexpr float kCeiling = 0.9F;  ///< No sample is larger.

    /// Starts its cues. Sounds that are playing follow its listener.
    void hear(const Soundscape& soundscape);
    /// Fades everything out, for good.
    void hush();
    /// From 0 to 1. The level is its square, which the ear takes for an even scale.
    void setVolume(double volume) { volume_ = static_cast<float>(volume * volume); }
    /// The next samples at kSampleRate, left and right in turn.
    void render(std::span<float> samples);

    /// With those that are fading out to make room, of which there are at most as many again.
    std::size_t voiceCount() const { return voices_.size(); }

private:
    static constexpr std::size_t kBlockFrames = 128;
    using Block = std::array<float, 2 * kBlockFrames>;
    using Gains = std::array<float, 2>;

    struct Voice {
        Cue cue;
        Gains gains{};
        double position = 0;  ///< In its clip, in samples.
        float dulled = 0;     ///< The state of the filter of a muffled one.
        float fade = 1;
        bool isEnding = false;
    };

    void start(const Cue& cue);
    Gains gainsOf(const Cue& cue) const;
    void mixVoice(Voice& voice, Block& block) const;
    void advance();

    Listener listener_;
    std::vector<Voice> voices_;
    Engine engine_;
    float volume_ = 1;
    float heardVolume_ = 1;
    float limit_ = 1;  ///< The gain that keeps the mix under the ceiling.
    Block ahead_{};    ///< Mixed a block early, so that the limiter sees a peak coming.
    Block ready_{};
    std::size_t taken_ = ready_.size();
};

}  // namespace mazewright
