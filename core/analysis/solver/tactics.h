#pragma once

#include "core/level/level.h"

namespace mazewright::analysis {

/// Whether a level has anything that a plan alone does not see to: enemies, harm, waves, a clock or a race.
bool hasDanger(const Level& level);

/// One way to play a plan in such a level. None is always best, so the solver tries several.
struct Tactics {
    /// What it shoots on the way, beside the target that it has set out for. Each includes those before it.
    enum class Fire {
        Mark,
        Threats,  ///< Enemies that can hurt it, with ammo that the plan has no use for.
        Wanted,   ///< The later targets of the plan.
        Freely    ///< Even with ammo that the plan counts on. It fetches more, and better weapons.
    };
    Fire fire = Fire::Wanted;
    bool holdsGround = false;  ///< On foot, it sees a fight through before it goes on.
    bool dodges = false;       ///< On foot.
    bool retreats = false;     ///< On foot, it backs away from slower chasers while it fires.
    bool hops = false;         ///< Over harmful floor.
    double healsBelow = 0;     ///< The share of its health under which it goes for a pickup.
    double toll = 0;           ///< Metres of a detour that its full health is worth.
    std::size_t beam = 0;      ///< Of the search for a drive: see Destination.

    bool operator==(const Tactics&) const = default;
};

/// Those that make a difference in a level with danger, the most natural first.
std::vector<Tactics> tacticsFor(const Level& level, bool mustShoot = true);

}  // namespace mazewright::analysis
