#pragma once

#include "core/sim/ballistics.h"
#include "core/sim/shots.h"

namespace mazewright::analysis {

/// Degrees. A level that takes a steeper shot is probably not as meant.
constexpr double kSteepestShot = 75;

/// A weapon that the player carries or can pick up, and may get to fire at least once.
struct Armament {
    std::string name;
    Weapon weapon;
    double steepest = 90;  ///< Degrees up or down that the solver lets itself aim.
};

/// Those with unlimited ammo first, and among equals the one in hand.
std::vector<Armament> armsOf(const Level& level);

/// Metres on the plan beyond which no shot from anywhere in the level hits a target's centre where it starts.
double rangeOf(const Level& level, const Weapon& weapon, const Target& target, const HeightRange& relief);

/// Seconds after which a patrol repeats; 0 for a target that stands still.
double roundSeconds(const Target& target);
/// The line that a target's centre keeps to. It has at least two points.
std::vector<Vec2> trackOf(const Target& target);

}  // namespace mazewright::analysis
