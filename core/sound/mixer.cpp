#include "core/sound/mixer.h"

namespace mazewright {
namespace {

constexpr float kFadeStep = 1 / (0.01F * kSampleRate);  // A full change of level takes 10 ms.

float stepToward(float from, float to, float most) {
    return std::abs(to - from) <= most ? to : from + std::copysign(most, to - from);
}

float headroomOf(std::span<const float> samples) {
    const auto [least, most] = std::ranges::minmax(samples);
    return Mixer::kCeiling / std::max({most, -least, Mixer::kCeiling});
}

}  // namespace

void Mixer::hear(const Soundscape& soundscape) {
    listener_ = soundscape.listener;
    engine_.follow(soundscape.driving);
    for (const Cue& cue : soundscape.cues) start(cue);
}

void Mixer::hush() {
    engine_.follow(std::nullopt);
    for (Voice& voice : voices_) voice.isEnding = true;
}

/// With no voice free it takes the faintest one's place, if it is louder.
void Mixer::start(const Cue& cue) {
    if (voices_.size() == 2 * kMostVoices) return;
    if (static_cast<std::size_t>(std::ranges::count(voices_, false, &Voice::isEnding)) == kMostVoices) {
        const auto worthOf = [&](const Voice& voice) {
            const double left = 1 - voice.position / static_cast<double>(clipOf(voice.cue.sound).size());
            return voice.isEnding ? std::numeric_limits<double>::infinity() : loudnessOf(voice.cue, listener_) * left;
        };
        Voice& faintest = *std::ranges::min_element(voices_, {}, worthOf);
        if (worthOf(faintest) > loudnessOf(cue, listener_)) return;
        faintest.isEnding = true;
    }
    voices_.push_back({cue, gainsOf(cue)});
}

Mixer::Gains Mixer::gainsOf(const Cue& cue) const {
    constexpr double kWidth = 0.8;  // The far ear still hears a little, as it does without headphones.
    const Vec3 way = cue.at.value_or(listener_.position) - listener_.position;
    // Within a metre it comes to the middle, so that nothing leaps from ear to ear as the player passes it.
    const double side = dot(onFloor(way), rightOf(directionOf(listener_.heading))) / std::max(length(way), 1.0);
    const double angle = (1 + kWidth * side) * std::numbers::pi / 4;
    const double loudness = loudnessOf(cue, listener_);
    return {static_cast<float>(loudness * std::cos(angle)), static_cast<float>(loudness * std::sin(angle))};
}

void Mixer::mixVoice(Voice& voice, Block& block) const {
    constexpr float kMuffling = 0.11F;  // A low-pass at about 900 Hz.
    const Clip& clip = clipOf(voice.cue.sound);
    const Gains wanted = gainsOf(voice.cue);
    for (std::size_t frame = 0; frame < kBlockFrames; ++frame, voice.position += voice.cue.pitch) {
        const auto index = static_cast<std::size_t>(voice.position);
        if (voice.isEnding) voice.fade = stepToward(voice.fade, 0, kFadeStep);
        if (index + 1 >= clip.size()) voice.fade = 0;
        if (voice.fade == 0) return;
        const auto share = static_cast<float>(voice.position - static_cast<double>(index));
        const float sample = clip[index] + (clip[index + 1] - clip[index]) * share;
        voice.dulled = voice.cue.muffled ? voice.dulled + (sample - voice.dulled) * kMuffling : sample;
        for (std::size_t ear = 0; ear < 2; ++ear) {
            voice.gains[ear] = stepToward(voice.gains[ear], wanted[ear], kFadeStep);
            block[2 * frame + ear] += voice.dulled * voice.fade * voice.gains[ear];
        }
    }
}

void Mixer::advance() {
    constexpr float kRelease = kBlockFrames / (0.4F * kSampleRate);  // The gain that the limiter gives back in a block.
    ready_ = ahead_;
    std::array<float, kBlockFrames> hum{};
    engine_.addTo(hum);
    for (std::size_t index = 0; index < ahead_.size(); ++index) ahead_[index] = hum[index / 2];
    for (Voice& voice : voices_) mixVoice(voice, ahead_);
    std::erase_if(voices_, [](const Voice& voice) { return voice.fade == 0; });

    // Both ends of the ramp suit this block, so all of it does.
    const float from = limit_;
    limit_ = std::min({limit_ + kRelease, headroomOf(ready_), headroomOf(ahead_)});
    for (std::size_t frame = 0; frame < kBlockFrames; ++frame) {
        heardVolume_ = stepToward(heardVolume_, volume_, kFadeStep);
        const float gain = heardVolume_ * (from + (limit_ - from) * static_cast<float>(frame) / kBlockFrames);
        ready_[2 * frame] *= gain;
        ready_[2 * frame + 1] *= gain;
    }
    taken_ = 0;
}

void Mixer::render(std::span<float> samples) {
    for (float& sample : samples) {
        if (taken_ == ready_.size()) advance();
        sample = ready_[taken_++];
    }
}

}  // namespace mazewright
