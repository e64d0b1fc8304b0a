#pragma once

#include "editor/scene/frame.h"

namespace mazewright {

/// What a frame's camera takes in, for leaving out the rest.
class ViewCone {
public:
    /// `pixels` is the size of the view.
    ViewCone(const Frame& frame, QSizeF pixels)
        : camera_(Basis::looking(frame.pose.position, frame.pose.aim)),
          range_(frame.fog.end),
          up_(std::tan(toRadians(frame.pose.fov / 2))),
          right_(up_ * pixels.width() / std::max(pixels.height(), 1.0)),
          focalLength_(pixels.height() / 2 / up_) {}

    /// Whether any of a ball may show.
    bool meets(Vec3 centre, double radius) const {
        const Vec3 offset = centre - camera_.origin;
        const auto isWithin = [&](Vec3 axis, double slope) {
            return std::abs(dot(offset, axis)) - dot(offset, camera_.forward) * slope <=
                   radius * std::sqrt(1 + slope * slope);
        };
        return isWithin(camera_.right, right_) && isWithin(camera_.up, up_) && length(offset) - radius < range_;
    }
    /// Whether any of a box may show.
    bool meets(const Area& area, HeightRange heights) const {
        const Vec3 offset = atHeight(area.centre(), (heights.low + heights.high) / 2) - camera_.origin;
        const Vec3 half = atHeight(area.size(), heights.high - heights.low) / 2;
        const auto isWithin = [&](Vec3 axis, double slope) {
            const Vec3 out = axis - camera_.forward * slope;
            return dot(offset, out) <= dot(half, Vec3{std::abs(out.x), std::abs(out.y), std::abs(out.z)});
        };
        const Vec3 nearest =
            atHeight(area.nearest(onFloor(camera_.origin)), std::clamp(camera_.origin.y, heights.low, heights.high));
        return isWithin(camera_.right, right_) && isWithin(-camera_.right, right_) && isWithin(camera_.up, up_) &&
               isWithin(-camera_.up, up_) && isWithin({}, 1) && distance(nearest, camera_.origin) < range_;
    }
    /// Pixels that a metre spans a metre away.
    double focalLength() const { return focalLength_; }
    /// About how many pixels a length spans at a place.
    double pixelsOf(double metres, Vec3 place) const {
        return metres * focalLength_ / std::max(dot(place - camera_.origin, camera_.forward), 1e-6);
    }

private:
    Basis camera_;
    double range_;
    double up_;  ///< The slope of the cone's side, like the next.
    double right_;
    double focalLength_;
};

}  // namespace mazewright
