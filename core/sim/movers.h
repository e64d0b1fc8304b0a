#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

/// Plays one tick of the level's mover.
void moveBody(State& state, const CollisionWorld& world, Buttons held, std::vector<Event>& events);

/// What some ticks of that do to a vehicle on level ground if it meets nothing, to within rounding. It leaves `path` as
/// it is, and answers with the metres driven.
double driveInTheOpen(Body& body, const Level& level, Buttons held, std::int64_t ticks);

}  // namespace mazewright
