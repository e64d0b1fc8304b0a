#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

/// Whether it is the player's, and in flight.
inline bool mayStillHit(const Shot& shot) { return !shot.stuck && !shot.hostile; }

/// Fires the weapon in hand if it has cooled down and has ammo.
void pullTrigger(State& state, const CollisionWorld& world, Aim direction, std::vector<Event>& events);

/// Flies every shot through the tick, and settles what they meet in the order that they meet it.
void moveShots(State& state, const CollisionWorld& world, std::vector<Event>& events);

/// Removes the stuck shots that nothing holds any more.
void dropLooseShots(State& state, const CollisionWorld& world, std::vector<Event>& events);

}  // namespace mazewright
