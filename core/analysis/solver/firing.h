#pragma once

#include <functional>

#include "core/analysis/floor/reach.h"
#include "core/analysis/solver/aiming.h"

namespace mazewright::analysis {

/// A shot that is known to hit a target, with the others out of its way.
struct Firing {
    Spot from;
    Armament arm;
    Aimed aimed;
    std::int64_t tick = 0;  ///< Of the state before it, which places a patrol.
    bool isLure = false;    ///< No shot is known. A chaser sees the player there, and may come within reach.
};

/// How to look for one, from the quickest and most natural way to the most far-fetched.
enum class Effort { Plain, Mortar, Afar, Bounce };
inline constexpr std::array kEfforts{Effort::Plain, Effort::Mortar, Effort::Afar, Effort::Bounce};

/// Says whether to shoot from a piece in reach.
using StandFilter = std::function<bool(Node)>;

/// With `pursuit` it is at a chaser that has got so far, and stands still.
std::optional<Firing> findFiring(const Reach& reach, std::size_t target, const Armament& arm, Effort effort,
                                 const StandFilter& isAllowed = {}, const Pursuit* pursuit = nullptr);
/// Nothing for a target that does not chase.
std::optional<Firing> findLure(const Reach& reach, std::size_t target, const Armament& arm);

/// Whether it is still in reach and still hits, now that other doors are open.
bool stillWorks(const Firing& firing, const Reach& reach, std::size_t target);

/// The same wherever the player can get to.
bool hitsWith(const Survey& survey, const Firing& firing, std::vector<double> doors, std::size_t target);

/// Ticks that are spread over a patrol's round, with no more than `most` of them.
std::vector<std::int64_t> momentsOf(const Target& target, const Physics& physics, int most);

}  // namespace mazewright::analysis
