#pragma once

#include "core/analysis/reasons/prospect.h"
#include "core/physics/collision_world.h"

namespace mazewright::analysis {

/// Too little ammo for the targets that only some of the weapons can hit.
struct Shortage {
    std::vector<std::string> weapons;
    std::int64_t ammo = 0;
    std::int64_t hits = 0;
};

/// Why a checkpoint never counts.
enum class Lapse { None, Missing, NeverArmed, CutOff };

/// What no run can do. All of it errs on the player's side, so it can be the reason for `impossible`.
struct Limits {
    std::vector<Obstruction> targets;
    std::vector<bool> exitsCutOff;
    std::vector<bool> doorsStuck;
    std::vector<bool> doorsInCycle;     ///< Stuck though each of its targets could be hit if the doors were open.
    std::vector<bool> targetsLockedIn;  ///< Obstructed only for as long as a door is shut.
    std::optional<Shortage> shortage;
    std::vector<Lapse> checkpoints;  ///< In the race's order.
    bool impossible = false;
};

/// Nothing is ruled out.
Limits noLimits(const Level& level);
Limits limitsOf(const CollisionWorld& world, const Budget& budget);

}  // namespace mazewright::analysis
