#pragma once

#include "core/sound/synth.h"

namespace mazewright {

enum class Sound {
    Gun,
    Ball,
    Arrow,
    DryFire,
    EnemyFire,
    Warning,
    Appear,
    Hit,
    Down,
    Hurt,
    Burn,
    Impact,
    Bounce,
    Stick,
    ShotsMet,
    DoorOpening,
    DoorOpen,
    DoorClosing,
    Unlock,
    Key,
    Pickup,
    Switch,
    Teleport,
    Step,
    Jump,
    Land,
    Crash,
    Checkpoint,
    Lap,
    Win,
    Lose
};

constexpr std::size_t kSoundCount = static_cast<std::size_t>(Sound::Lose) + 1;

/// The first call synthesises them all.
const Clip& clipOf(Sound sound);

}  // namespace mazewright
