#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

/// Plays one tick of the level's mover.
void moveBody(State& state, const CollisionWorld& world, Buttons held, std::vector<Event>& events);

}  // namespace mazewright
