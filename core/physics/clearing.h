#pragma once

#include "core/physics/bounds_tree.h"
#include "core/physics/gait.h"

namespace mazewright {

/// What lies round a body at one height, boiled down to rectangles on the plan. Play asks about nearly the same place
/// in each tick, and these tell at little cost that a move is over level floor and meets nothing.
class Clearing {
public:
    /// Starts anew, for moves within an area. All the solids that reach into surroundings() must then be added.
    void reset(const Area& area, double feet, BodyShape body) {
        area_ = area;
        feet_ = feet;
        body_ = body;
        floors_.clear();
        obstacles_.clear();
    }
    Area surroundings() const { return area_.grown(room()); }

    void add(const Solid& solid) {
        if (solid.top <= solid.bottom || solid.halfSize.x <= 0 || solid.bottom >= feet_ + body_.height) return;
        if (solid.sloped || solid.top > feet_) {
            addObstacle(solid.bounds());
        } else if (solid.top == feet_ && !solid.round && solid.forward.x * solid.forward.z == 0) {
            // A body overhangs an edge by nearly its radius before it drops, but half of that leaves no doubt.
            floors_.push_back(solid.bounds().grown(body_.radius / 2));
        }
    }
    void addObstacle(const Area& footprint) {
        if (footprint.overlaps(surroundings())) obstacles_.push_back(footprint);
    }

    /// Here and below, `move` is the area round a straight move of the feet.
    bool serves(const Area& move, double feet, BodyShape body) const {
        return feet == feet_ && body.radius == body_.radius && body.height == body_.height && holds(area_, move);
    }

    bool isPlain(const Area& move) const {
        double least = room() * room();
        for (const Area& each : obstacles_) {
            const Vec2 gap{std::max({each.min.x - move.max.x, move.min.x - each.max.x, 0.0}),
                           std::max({each.min.z - move.max.z, move.min.z - each.max.z, 0.0})};
            least = std::min(least, dot(gap, gap));
        }
        return least == room() * room() &&
               std::ranges::any_of(floors_, [&](const Area& floor) { return holds(floor, move); });
    }

private:
    static bool holds(const Area& outer, const Area& inner) {
        return outer.contains(inner.min) && outer.contains(inner.max);
    }
    double room() const { return body_.radius + kBoundsSlack; }

    Area area_{{0, 0}, {-1, -1}};
    double feet_ = 0;  ///< Their height.
    BodyShape body_;
    std::vector<Area> floors_;  ///< Where the feet are surely borne.
    std::vector<Area> obstacles_;
};

}  // namespace mazewright
