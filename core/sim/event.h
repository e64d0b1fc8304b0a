#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/vector.h"

namespace mazewright {

enum class EventType {
    Fired,
    OutOfAmmo,
    ShotBounced,
    ShotStuck,
    ShotBlocked,
    ShotExpired,
    ShotsMet,
    TargetHit,
    TargetDown,
    DoorOpening,
    DoorOpen,
    Crash,
    Won,
    Jumped,
    Landed,
    Lost
};

constexpr std::array<std::string_view, 16> choicesOf(EventType /*kind*/) {
    return {"fired",     "out-of-ammo", "shot-bounced", "shot-stuck",   "shot-blocked", "shot-expired",
            "shots-met", "target-hit",  "target-down",  "door-opening", "door-open",    "crash",
            "won",       "jumped",      "landed",       "lost"};
}

/// Something that happened in one tick.
struct Event {
    EventType type = EventType::Fired;
    Vec3 position = {};
    Vec3 normal = {};            ///< Of the surface that was met; zero when there is none.
    std::string id = {};         ///< Of the target or door.
    std::int64_t shot = 0;       ///< 0 when no shot is involved.
    std::int64_t otherShot = 0;  ///< For ShotsMet.
};

}  // namespace mazewright
