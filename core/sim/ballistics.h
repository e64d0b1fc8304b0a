#pragma once

#include <functional>

#include "core/base/heading.h"
#include "core/level/level.h"

namespace mazewright {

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
    /// The aims, quickest first, of up to `most` shots that meet a mark of this radius. `markAt(seconds)` is the way
    /// from the eye to it, so long after the shot.
    std::vector<Solution> solve(const std::function<Vec3(double)>& markAt, double radius, std::size_t most) const;

private:
    bool bounces() const { return weapon_.bounce > 0 && !weapon_.sticks; }
    bool arcade() const { return weapon_.flight == Flight::Arcade; }

    Weapon weapon_;
    Physics physics_;
    double longestFlight_;
};

}  // namespace mazewright
