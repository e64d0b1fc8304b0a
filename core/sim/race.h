#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

/// True too in a level that is no race.
bool hasRunRace(const Level& level, const State& state);
/// The index of the trigger that counts next. Nothing once the race is run.
std::optional<std::size_t> nextCheckpoint(const Level& level, const State& state);

/// Counts the checkpoint that is due, if the body has just entered it.
void passCheckpoint(State& state, const CollisionWorld& world, std::vector<Event>& events);

}  // namespace mazewright
