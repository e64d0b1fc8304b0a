#pragma once

#include "core/sim/simulation.h"

namespace mazewright::analysis {

/// A weapon that the player carries or can pick up, and may get to fire at least once.
struct Armament {
    std::string name;
    Weapon weapon;
    double steepest = 90;  ///< Degrees up or down that the solver lets itself aim.
};

/// Those with unlimited ammo first, and among equals the one in hand.
std::vector<Armament> armsOf(const Level& level);

/// The laws of flight, solved for a shot that meets nothing. After t seconds it is carried(t) along its aim from the
/// eye, and fallen(t) below that.
class Ballistics {
public:
    Ballistics(const Weapon& weapon, const Physics& physics);

    double carried(double seconds) const;
    double fallen(double seconds) const;

    // No shot does better than these, whatever it bounces off.

    /// Heights count from the lowest floor. Metres that the centre of a shot stays below on its way from the eye to a
    /// place at most `top` up.
    double highest(double eye, double top) const;
    /// Metres on the plan that it gets from the eye to a place at least `bottom` up.
    double farthest(double eye, double bottom) const;

    struct Solution {
        Aim aim;
        double seconds = 0;
    };
    /// The aims, quickest first, of the shots fired at `now` that pass `offset` from a target's centre.
    std::vector<Solution> solve(Vec3 eye, const Maze& maze, const Target& target, Vec3 offset, double now) const;

private:
    bool bounces() const { return weapon_.bounce > 0 && !weapon_.sticks; }
    bool arcade() const { return weapon_.flight == Flight::Arcade; }

    Weapon weapon_;
    Physics physics_;
    double longestFlight_;
};

/// Metres on the plan beyond which no shot from anywhere in the level hits a target's centre where it starts.
double rangeOf(const Level& level, const Weapon& weapon, const Target& target, const HeightRange& relief);

/// Seconds after which a patrol repeats; 0 for a target that stands still.
double roundSeconds(const Target& target);
/// The line that a target's centre keeps to. It has at least two points.
std::vector<Vec2> trackOf(const Target& target);

}  // namespace mazewright::analysis
