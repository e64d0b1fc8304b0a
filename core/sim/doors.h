#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

/// Makes a fact hold or not, and stirs the doors that depend on it.
void setFact(State& state, Fact fact, bool holds);

/// Whether its rule wants it open now.
bool isToBeOpen(const Level& level, const State& state, std::size_t door);

/// Whether a body would be inside a door that is shut.
bool isInDoorway(const Level& level, const Door& door, Vec3 feet);

void moveDoors(State& state, const CollisionWorld& world, std::vector<Event>& events);

}  // namespace mazewright
