#pragma once

#include "core/analysis/solver/ballistics.h"

namespace mazewright::analysis {

/// The shots that a wall is certain to keep from a target.
enum class Screened { Nothing, LowArcs, AllArcs };

/// Tells from a few rays and sweeps how the shots of aimAt() end, where that is beyond doubt. Flying them takes
/// hundreds of ticks. It knows only shots that fall and do not bounce, and what it is given must outlive it.
class SureShots {
public:
    /// From where the body stands in `state`, in which only this target may stand.
    SureShots(const CollisionWorld& world, const State& state, const Weapon& weapon, std::size_t target);

    /// It holds wherever the target is on its patrol.
    Screened screened() const;
    /// Whether the high arc to the target's centre, in the tick after `state`, has room to spare all the way.
    bool lobHits() const;

private:
    std::optional<Solid> nextWall(Vec3 way, double& passed) const;
    std::optional<double> lowArcFall(double metres, double height) const;

    const CollisionWorld& world_;
    const Level& level_;
    const State& state_;
    const Weapon& weapon_;
    std::size_t target_;
    Ballistics ballistics_;
    bool isKnown_;
    Vec3 eye_;
};

}  // namespace mazewright::analysis
