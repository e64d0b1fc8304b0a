#pragma once

#include <tuple>

#include "core/physics/collision_world.h"

namespace mazewright {

/// Where a moving sphere meets the front of a plane.
inline std::optional<Hit> planeHit(Vec3 from, Vec3 to, double radius, Vec3 point, Vec3 normal, Surface surface) {
    constexpr double kLevelMove = 1e-11;  // Metres toward a plane that still count as along it.
    const double gap = dot(from - point, normal) - radius;
    const double closing = dot(from - to, normal);
    if (closing <= kLevelMove || gap > closing) return std::nullopt;
    return Hit{.fraction = std::max(gap, 0.0) / closing, .position = {}, .normal = normal, .surface = surface};
}

/// Keeps the first of the hits it is offered. Ties are settled by value, so their order does not matter.
struct FirstHit {
    std::optional<Hit> hit;

    double limit() const { return hit ? hit->fraction : 1; }

    void offer(const std::optional<Hit>& other) {
        const auto rank = [](const Hit& each) {
            return std::tie(each.fraction, each.normal.x, each.normal.y, each.normal.z, each.surface, each.site,
                            each.part, each.index);
        };
        if (other && (!hit || rank(*other) < rank(*hit))) hit = other;
    }

    /// The four sides of the maze, which no body passes at any height.
    void offerRim(const Area& rim, Vec3 from, Vec3 to, double radius) {
        for (const Vec3 inward : {Vec3{1, 0, 0}, Vec3{0, 0, 1}}) {
            offer(planeHit(from, to, radius, atHeight(rim.min, 0), inward, Surface::Rim));
            offer(planeHit(from, to, radius, atHeight(rim.max, 0), -inward, Surface::Rim));
        }
    }
};

}  // namespace mazewright
