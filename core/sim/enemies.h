// Targets that appear, watch the player and fire.
#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

/// The point of a body that an enemy sees, and fires at: its middle or, if that is hidden, its eye.
std::optional<Vec3> sightOf(const CollisionWorld& world, Vec3 enemy, Vec3 feet, DoorOpenings doors = {});
/// Whether a body is near enough to be fired at. The range is measured to its middle.
bool isInRange(const Player& player, const Attack& attack, Vec3 enemy, Vec3 feet);

/// How near it is to firing: 0 while it does not see the player in range, rising to 1 over its delay.
double alertnessOf(const Level& level, const State& state, std::size_t target);

/// Brings out the targets whose facts have come to hold.
void springAmbushes(State& state, const Level& level, std::vector<Event>& events);
/// Plays one tick of every enemy.
void moveEnemies(State& state, const CollisionWorld& world, std::vector<Event>& events);

}  // namespace mazewright
