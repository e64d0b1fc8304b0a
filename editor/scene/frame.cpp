#include "editor/scene/frame.h"

namespace mazewright {
namespace {

/// The distance, in the view's units, at which a screen would span the field of view.
double focalLength(const Pose& pose, QSizeF view) { return view.height() / 2 / std::tan(toRadians(pose.fov / 2)); }

}  // namespace

FogRange visibleRange(const Level& level, Vec3 eye) {
    const Area area = level.maze.area();
    const double clear = distance(eye, onGround(level.maze, area.centre())) + length(area.size()) + 300;
    return level.settings.environment.fog.value_or(FogRange{clear, clear * 2});
}

Vec3 rayThrough(const Pose& pose, QSizeF view, QPointF point) {
    const Vec3 local{point.x() - view.width() / 2, view.height() / 2 - point.y(), focalLength(pose, view)};
    return normalized(Basis::looking({}, pose.aim).at(local));
}

std::optional<QPointF> projected(const Pose& pose, QSizeF view, Vec3 place) {
    const Basis camera = Basis::looking(pose.position, pose.aim);
    const Vec3 offset = place - pose.position;
    const double depth = dot(offset, camera.forward);
    if (depth <= 1e-6) return std::nullopt;
    const double scale = focalLength(pose, view) / depth;
    return QPointF(view.width() / 2 + dot(offset, camera.right) * scale,
                   view.height() / 2 - dot(offset, camera.up) * scale);
}

}  // namespace mazewright
