#pragma once

#include "core/physics/march.h"

namespace mazewright::analysis {

/// Tries leaps with the level's own physics, in as few strides as will do.
class Leaper {
public:
    static constexpr double kRollingSpeed = 3;  // Metres a second.

    /// `rolling` is the speed of a vehicle.
    explicit Leaper(const CollisionWorld& world, double rolling = kRollingSpeed);

    /// Metres a second; of a vehicle, a slow roll off an edge.
    double speed() const { return speed_; }

    /// Where the feet come to rest that follow a line on the plan and stop over its end. The doors that are in the way
    /// are taken as open, and added to `doors`.
    std::optional<Vec3> leap(Vec3 from, std::span<const Vec2> line, bool jumps,
                             std::vector<std::uint32_t>& doors) const;

    /// Where a vehicle lands that leaves the top of a ramp with some velocity.
    std::optional<Vec3> launch(Vec3 from, Vec2 velocity) const;

    /// Where feet come to rest that fall straight down.
    std::optional<Vec3> drop(const Footing& body, DoorOpenings doors) const;

private:
    std::optional<Vec3> play(Vec3 from, std::span<const Vec2> line, bool jumps, DoorOpenings doors,
                             std::optional<std::size_t>& door) const;
    Footing pressOn(Footing body, Vec2 toward, bool headOn, DoorOpenings doors) const;
    Stride go(const Footing& body, Vec2 move, DoorOpenings doors) const;

    const CollisionWorld& world_;
    Gait gait_;
    double speed_;
    double fatal_;  ///< The height at which a fall has lost.
};

}  // namespace mazewright::analysis
