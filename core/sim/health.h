#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

/// Takes health, down to 0. False if none was taken: nothing hurts a player without health, or after the end.
bool hurt(State& state, double damage);
void heal(State& state, const Player& player, double health);
/// Takes one tick's damage from the floor under the body.
void sufferFloor(State& state, const Level& level, std::vector<Event>& events);

/// The share of its move at which a sphere first touches the body. `from` and `to` count from the feet.
std::optional<double> meetBody(const Player& player, Vec3 from, Vec3 to, double radius);

}  // namespace mazewright
