#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

/// The share of a move at which a point that starts `offset` from a sphere's centre is first within its radius.
std::optional<double> meetSphere(Vec3 offset, Vec3 move, double radius);

/// The share of its move at which a sphere first touches a target, while the clock goes from `start` to `end` seconds.
std::optional<double> meetTarget(const Level& level, const State& state, std::size_t target, Vec3 from, Vec3 to,
                                 double radius, double start, double end);
/// Metres past a turn of its patrol at which meetTarget() may still find a target.
double patrolOvershoot(const Target& target, const Physics& physics);

/// Null unless it has left its post to chase.
inline const Pursuit* pursuitOf(const State& state, std::size_t target) {
    if (state.enemies.empty()) return nullptr;
    const std::optional<Pursuit>& pursuit = state.enemies[target].pursuit;
    return pursuit ? &*pursuit : nullptr;
}

/// Calls `visit(index)` for each standing target that a moving sphere may meet.
void forEachTargetAlong(const CollisionWorld& world, const State& state, Vec3 from, Vec3 to, double radius,
                        auto visit) {
    for (const std::size_t index : world.targetsAlong(from, to, radius)) {
        if (state.targets[index].stands() && pursuitOf(state, index) == nullptr) visit(index);
    }
    if (state.enemies.empty()) return;
    for (const std::size_t index : state.wiring->enemies) {
        if (state.targets[index].stands() && pursuitOf(state, index) != nullptr) visit(index);
    }
}

/// The share of its move at which a sphere first touches any target that stands, with the clock held at `seconds`.
std::optional<double> meetStandingTarget(const CollisionWorld& world, const State& state, Vec3 from, Vec3 to,
                                         double radius, double seconds);

/// Counts and reports a hit, and the target's fall if that was its last.
void hitTarget(State& state, const Level& level, std::size_t index, const Event& hit, std::vector<Event>& events);

}  // namespace mazewright
