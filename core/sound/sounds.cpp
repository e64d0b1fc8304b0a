// The recipes. A layer's numbers are its pitch, the pitch that it glides to, its length, its level, its delay, its
// attack and its decay. All tunes are in C, so that sounds which overlap agree.

#include "core/sound/sounds.h"

#include <array>
#include <cmath>

namespace mazewright {
namespace {

/// Hertz, for semitones above middle C.
double noteAt(int semitones) { return 440 * std::exp2((semitones - 9) / 12.0); }

/// Chimes one after another, of which the last rings on.
Synth chimes(std::initializer_list<int> notes, double gap, double ring) {
    Synth synth;
    double delay = 0;
    for (const int& note : notes) {
        synth.chime({noteAt(note), 0, &note + 1 == notes.end() ? ring : ring / 2, 1, delay});
        delay += gap;
    }
    return synth;
}

/// Brassy notes one after another, and then a chord.
Synth fanfare(std::initializer_list<int> notes, double gap, std::initializer_list<int> chord) {
    Synth synth;
    double delay = 0;
    for (const int note : notes) {
        synth.tone({noteAt(note), 0, gap * 1.6, 1, delay, 0.012, 1.5}, 0.4);
        delay += gap;
    }
    for (const int note : chord) synth.tone({noteAt(note), 0, 1.2, 0.6, delay, 0.02, 3}, 0.35);
    return synth;
}

/// Stone that grinds, with a motor under it.
Synth grinding(double from, double to) {
    return Synth()
        .noise({from * 4, to * 4, 0.8, 1, 0, 0.08, 0.8}, 2)
        .tone({from, to, 0.8, 0.6, 0, 0.05, 0.8}, 0.6)
        .tone({150, 80, 0.09, 1.5});
}

Clip synthesise(Sound sound) {
    Synth synth;
    switch (sound) {
        case Sound::Gun:
            return synth.noise({2600, 500, 0.14, 1, 0, 0.001, 6}).tone({330, 65, 0.17, 1.4, 0, 0.001}, 0.3).clip(0.6);
        case Sound::Ball: return synth.tone({130, 340, 0.16}, 0.25).noise({500, 250, 0.1, 0.35}).clip(0.55);
        case Sound::Arrow:
            return synth.tone({215, 190, 0.28, 1, 0, 0.002, 5}, 0.7)
                .noise({1400, 3400, 0.2, 0.4, 0.01, 0.04, 3}, 2)
                .clip(0.45);
        case Sound::DryFire:
            return synth.noise({2400, 0, 0.02, 1, 0, 0.001}, 5).noise({1500, 0, 0.03, 0.7, 0.055, 0.001}, 5).clip(0.25);
        case Sound::EnemyFire:
            return synth.tone({1250, 210, 0.22, 1, 0, 0.002, 3}, 0.45).noise({900, 400, 0.08, 0.3}).clip(0.5);
        case Sound::Warning:
            return synth.tone({620, 700, 0.1, 1, 0, 0.008, 0.5}, 0.3)
                .tone({830, 990, 0.17, 1, 0.12, 0.008, 1}, 0.3)
                .clip(0.36);
        case Sound::Appear:
            return synth.tone({110, 440, 0.45, 1, 0, 0.25, 0.5}, 0.5)
                .noise({400, 2200, 0.45, 0.5, 0, 0.3, 0.5}, 4)
                .clip(0.4);
        case Sound::Hit:
            return synth.chime({noteAt(19), 0, 0.16, 1, 0, 0.001}).noise({1800, 0, 0.03, 0.4, 0, 0.001}).clip(0.5);
        case Sound::Down:
            return synth.noise({1300, 160, 0.5})
                .tone({190, 50, 0.35, 1.2})
                .chime({noteAt(24), 0, 0.45, 0.6, 0.05})
                .clip(0.65);
        case Sound::Hurt:
            return synth.tone({200, 85, 0.28, 1, 0, 0.003, 3}, 0.65).noise({600, 200, 0.15, 0.7}).clip(0.7);
        case Sound::Burn:
            return synth.noise({3200, 2200, 0.32, 0.7, 0, 0.03, 2}, 1.5)
                .tone({140, 110, 0.22, 1, 0, 0.01}, 0.5)
                .clip(0.35);
        case Sound::Impact: return synth.noise({1300, 600, 0.07, 1, 0, 0.001}).tone({230, 130, 0.05, 0.7}).clip(0.35);
        case Sound::Bounce: return synth.tone({270, 170, 0.11}, 0.15).clip(0.4);
        case Sound::Stick:
            return synth.noise({800, 0, 0.04, 1, 0, 0.001}, 3)
                .tone({150, 0, 0.25, 0.5}, 0.5)
                .tone({172, 0, 0.25, 0.5}, 0.5)
                .clip(0.42);
        case Sound::ShotsMet: return synth.chime({1900, 0, 0.22}).chime({2270, 0, 0.16, 0.6}).clip(0.35);
        case Sound::DoorOpening: return grinding(62, 95).clip(0.42);
        case Sound::DoorOpen: return synth.tone({110, 55, 0.25}, 0.4).noise({320, 150, 0.14, 0.6}).clip(0.5);
        case Sound::DoorClosing: return grinding(105, 55).clip(0.42);
        case Sound::Unlock:
            return synth.noise({1900, 0, 0.04, 1, 0, 0.001}, 8)
                .noise({1100, 0, 0.07, 1, 0.09, 0.001}, 8)
                .chime({noteAt(7), 0, 0.3, 0.9, 0.09})
                .clip(0.42);
        case Sound::Key: return chimes({28, 31, 36}, 0.06, 0.6).clip(0.33);
        case Sound::Pickup:
            return synth.tone({noteAt(7), noteAt(12), 0.09, 1, 0, 0.004, 1}, 0.3)
                .tone({noteAt(19), 0, 0.22, 1, 0.07}, 0.3)
                .clip(0.36);
        case Sound::Switch:
            return synth.noise({1200, 0, 0.03, 1, 0, 0.001}, 4).tone({440, 330, 0.08, 1, 0.045, 0.001}, 0.3).clip(0.45);
        case Sound::Teleport:
            for (const double hertz : {220, 228, 330}) synth.tone({hertz, hertz * 7, 0.55, 1, 0, 0.06, 2.5});
            return synth.noise({3000, 700, 0.55, 0.4, 0, 0.1, 2}, 3).clip(0.42);
        case Sound::Step: return synth.tone({125, 70, 0.08}).noise({650, 380, 0.09, 0.55, 0, 0.004}).clip(0.16);
        case Sound::Jump: return synth.noise({450, 1300, 0.16, 0.7, 0, 0.03, 2}, 1.5).tone({170, 290, 0.12}).clip(0.2);
        case Sound::Land: return synth.tone({105, 48, 0.16}, 0.2).noise({420, 200, 0.15, 0.6}).clip(0.36);
        case Sound::Crash:
            return synth.noise({950, 220, 0.42, 1, 0, 0.002}, 0.7)
                .tone({95, 42, 0.3, 1.3}, 0.4)
                .chime({347, 0, 0.35, 0.5})
                .chime({521, 0, 0.25, 0.3})
                .clip(0.7);
        case Sound::Checkpoint: return chimes({16, 21}, 0.09, 0.45).clip(0.4);
        case Sound::Lap: return chimes({12, 16, 19, 24}, 0.09, 0.8).clip(0.48);
        case Sound::Win: return fanfare({7, 12, 16}, 0.13, {0, 12, 16, 19}).clip(0.55);
        case Sound::Lose: return fanfare({7, 3, 2}, 0.24, {-12, -5, 0, 3}).clip(0.5);
    }
    return {};
}

}  // namespace

const Clip& clipOf(Sound sound) {
    static const auto clips = [] {
        std::array<Clip, kSoundCount> all;
        for (std::size_t index = 0; index < all.size(); ++index) all[index] = synthesise(static_cast<Sound>(index));
        return all;
    }();
    return clips[static_cast<std::size_t>(sound)];
}

}  // namespace mazewright
