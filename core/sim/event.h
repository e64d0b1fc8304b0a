#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/vector.h"
#include "core/level/subject.h"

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
    Lost,
    PickedUp,
    Switched,
    Triggered,
    Teleported,
    DoorUnlocked,
    DoorClosing,
    Hurt,  ///< By a shot, whose way back is the `normal`; or else by the floor, in every tick on it.
    TargetAppeared,
    TargetAlerted,  ///< It has caught sight of the player, and fires after its delay.
    TargetFired,
    Checkpoint,
    Lap
};

constexpr std::array<std::string_view, 28> choicesOf(EventType /*kind*/) {
    return {"fired",         "out-of-ammo",  "shot-bounced", "shot-stuck",      "shot-blocked",
            "shot-expired",  "shots-met",    "target-hit",   "target-down",     "door-opening",
            "door-open",     "crash",        "won",          "jumped",          "landed",
            "lost",          "picked-up",    "switched",     "triggered",       "teleported",
            "door-unlocked", "door-closing", "hurt",         "target-appeared", "target-alerted",
            "target-fired",  "checkpoint",   "lap"};
}

/// Something that happened in one tick.
struct Event {
    EventType type = EventType::Fired;
    Vec3 position = {};
    Vec3 normal = {};            ///< Of the surface that was met; zero when there is none.
    std::string id = {};         ///< Of the entity that it happened to.
    std::int64_t shot = 0;       ///< 0 when no shot is involved.
    std::int64_t otherShot = 0;  ///< For ShotsMet.
    Thing thing = {};            ///< The entity of `id`.
};

template <class Kind>
Event eventOf(EventType type, const Level& level, std::size_t index) {
    const Kind& entity = (*level.list<Kind>())[index];
    return {.type = type,
            .position = positionOf(level.maze, entity),
            .id = reportedId(entity, index),
            .thing = {partOf<Kind>(), index}};
}

}  // namespace mazewright
