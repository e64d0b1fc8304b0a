#pragma once

#include "core/analysis/solver/ballistics.h"
#include "core/base/budget.h"

namespace mazewright::analysis {

// Each of these tries a shot that would be fired in the tick after `state`, from where its body stands and with its
// weapon. An aim counts only when the simulation's own forecast hits.

enum class Arcs {
    Low,
    Plain,  ///< Also a toss that is over in a moment, but no mortar shot.
    All
};

struct Aimed {
    Aim aim;
    double seconds = 0;  ///< Of flight, about.
    bool isLob = false;
};

/// Whether a shot hits a target within about `aimed.seconds`.
bool strikes(const CollisionWorld& world, const State& state, const Aimed& aimed, std::size_t target);
std::optional<Aimed> aimAt(const CollisionWorld& world, const State& state, const Weapon& weapon, std::size_t target,
                           Arcs arcs);
/// Tries aims all round, and homes in on those that pass closest.
std::optional<Aimed> aimByBouncing(const CollisionWorld& world, const State& state, const Weapon& weapon,
                                   std::size_t target, const Budget& budget);

/// Takes down all targets but one, and brings that out, as a player can before turning to that one.
void leaveStanding(State& state, std::size_t target);

}  // namespace mazewright::analysis
