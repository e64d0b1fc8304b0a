#include "core/sound/foley.h"

namespace mazewright {
namespace {

/// A shot that has already ended is taken for one of the weapon in hand.
Sound reportOf(const Level& level, const State& state, std::int64_t id) {
    const auto shot = std::ranges::lower_bound(state.shots, id, {}, &Shot::id);
    const bool flies = shot != state.shots.end() && shot->id == id;
    const std::string family = weaponFamily(level.settings.weapons, flies ? shot->weapon : state.weapon);
    return family == "ball" ? Sound::Ball : family == "arrow" ? Sound::Arrow : Sound::Gun;
}

/// What a sound comes from is not in its way: a door, or a surface that it lies on.
bool isBehindSolid(const CollisionWorld& world, const State& state, Vec3 ear, const Event& event) {
    constexpr double kOwnSurface = 0.3;  // Metres.
    const bool isDoor = event.thing.part == partOf<Door>();
    const bool standsOnFloor = isDoor || event.thing.part == partOf<Switch>();
    const Vec3 source = event.position + kUp * (standsOnFloor ? 1 : 0);
    const std::optional<Hit> hit = world.castRay(ear, source, state.doors);
    if (!hit || (isDoor && hit->isDoor() && hit->index == event.thing.index)) return false;
    return distance(hit->position, source) > kOwnSurface;
}

}  // namespace

std::optional<Cue> Foley::cueOf(const Event& event, const Level& level, const State& state) {
    constexpr double kBurnSeconds = 0.4;
    constexpr double kHardCrash = 6;  // Metres a second.
    // What comes again and again varies a little, or it would sound like a machine and add up in step.
    const auto varied = [&](Sound sound, std::optional<Vec3> at = {}, double gain = 1) {
        return Cue{sound, at, gain, random_.between(0.95, 1.05)};
    };
    const Vec3 at = event.position;
    switch (event.type) {
        case EventType::Fired: return varied(reportOf(level, state, event.shot));
        case EventType::OutOfAmmo: return Cue{Sound::DryFire};
        case EventType::ShotBounced: return varied(Sound::Bounce, at);
        case EventType::ShotStuck: return varied(Sound::Stick, at);
        case EventType::ShotBlocked: return varied(Sound::Impact, at);
        case EventType::ShotsMet: return varied(Sound::ShotsMet, at);
        case EventType::TargetHit: return varied(Sound::Hit, at);
        case EventType::TargetDown: return Cue{Sound::Down, at};
        case EventType::TargetAppeared: return varied(Sound::Appear, at);
        case EventType::TargetAlerted: return varied(Sound::Warning, at);
        case EventType::TargetFired: return varied(Sound::EnemyFire, at);
        case EventType::DoorOpening: return Cue{Sound::DoorOpening, at};
        case EventType::DoorOpen: return Cue{Sound::DoorOpen, at};
        case EventType::DoorClosing: return Cue{Sound::DoorClosing, at};
        case EventType::DoorUnlocked: return Cue{Sound::Unlock, at};
        case EventType::Switched: return Cue{Sound::Switch, at};
        case EventType::PickedUp: return Cue{event.thing.part == partOf<Key>() ? Sound::Key : Sound::Pickup};
        case EventType::Teleported: return Cue{Sound::Teleport};
        case EventType::Jumped: return varied(Sound::Jump);
        case EventType::Landed: return varied(Sound::Land);
        case EventType::Crash: return varied(Sound::Crash, at, std::clamp(speed_ / kHardCrash, 0.1, 1.0));
        case EventType::Checkpoint: return Cue{Sound::Checkpoint};
        case EventType::Lap: return Cue{Sound::Lap};
        case EventType::Won: return Cue{Sound::Win};
        case EventType::Lost: return Cue{Sound::Lose};
        case EventType::Hurt:
            // A shot is heard from the side that it came from.
            if (event.shot != 0)
                return varied(Sound::Hurt, state.body.feet + kUp * level.player.eyeHeight + event.normal);
            if (burntAt_ && secondsOf(level, state) - *burntAt_ < kBurnSeconds - 1e-9) return std::nullopt;
            burntAt_ = secondsOf(level, state);
            return varied(Sound::Burn);
        // A trigger is hidden from the player, and a shot that expires touches nothing.
        case EventType::Triggered:
        case EventType::ShotExpired: break;
    }
    return std::nullopt;
}

std::optional<Cue> Foley::footfall(const Level& level, const State& state) {
    if (level.player.mover != Mover::Walk || !state.body.grounded) return std::nullopt;
    const double stride = level.player.height * std::numbers::pi / 5;  // In time with the drawn legs.
    walked_ +=
        length(state.body.velocity) * static_cast<double>(state.tick - tick_) * level.settings.physics.tickSeconds();
    if (walked_ < stride) return std::nullopt;
    walked_ = std::fmod(walked_, stride);
    leftFoot_ = !leftFoot_;
    return Cue{Sound::Step, {}, random_.between(0.8, 1), random_.between(0.96, 1.04) * (leftFoot_ ? 0.92 : 1.08)};
}

Soundscape Foley::listen(const CollisionWorld& world, const State& state, std::span<const Event> events,
                         double heading) {
    constexpr int kMostAlike = 3;  // More of one sound at once cannot be told apart.
    const Level& level = world.level();
    Soundscape soundscape{{eyeOf(world, state), heading}};
    const Listener& listener = soundscape.listener;

    std::vector<std::pair<Cue, const Event*>> chosen;
    for (const Event& event : events) {
        if (const std::optional<Cue> cue = cueOf(event, level, state)) chosen.emplace_back(*cue, &event);
    }
    std::ranges::stable_sort(chosen, std::greater(),
                             [&](const auto& each) { return loudnessOf(each.first, listener); });
    std::array<int, kSoundCount> alike{};
    for (auto& [cue, event] : chosen) {
        if (++alike[static_cast<std::size_t>(cue.sound)] > kMostAlike) continue;
        cue.muffled = cue.at && isBehindSolid(world, state, listener.position, *event);
        soundscape.cues.push_back(cue);
    }
    if (const std::optional<Cue> step = footfall(level, state)) soundscape.cues.push_back(*step);

    tick_ = state.tick;
    speed_ = length(state.body.velocity);
    if (level.player.mover != Mover::Walk && !state.lostAt) soundscape.driving = {level.player.mover, speed_};
    return soundscape;
}

}  // namespace mazewright
