#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

/// The share of a move at which a point that starts `offset` from a sphere's centre is first within its radius.
std::optional<double> meetSphere(Vec3 offset, Vec3 move, double radius);

/// The share of its move at which a sphere first touches a target, while the clock goes from `start` to `end` seconds.
std::optional<double> meetTarget(const Maze& maze, const Target& target, Vec3 from, Vec3 to, double radius,
                                 double start, double end);
/// Metres past a turn of its patrol at which meetTarget() may still find a target.
double patrolOvershoot(const Target& target, const Physics& physics);

/// The share of its move at which a sphere first touches any target that stands, with the clock held at `seconds`.
std::optional<double> meetStandingTarget(const CollisionWorld& world, const State& state, Vec3 from, Vec3 to,
                                         double radius, double seconds);

/// Counts and reports a hit, and the target's fall if that was its last.
void hitTarget(State& state, const Level& level, std::size_t index, const Event& hit, std::vector<Event>& events);

}  // namespace mazewright
