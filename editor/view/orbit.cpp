#include "editor/view/orbit.h"

namespace mazewright {

void Orbit::fit(const Maze& maze, int storey, QSizeF view) {
    const double top = storey + 1 == maze.storeyCount() ? floorRangeOf(maze).high : maze.elevationOf(storey);
    fit(maze.area(), {0, std::max(top, 0.0) + maze.wallHeight}, view);
}

void Orbit::fit(const Area& area, HeightRange heights, QSizeF view) {
    constexpr double kUsualHeight = 6;  // Metres. Anything taller is circled about a point above its foot.
    constexpr double kFill = 0.94;      // Share of the view.
    const double tanUp = std::tan(toRadians(kFov / 2)) * kFill;
    const double tanRight = tanUp * view.width() / std::max(view.height(), 1.0);
    aim_.pitch = std::min(aim_.pitch, -20.0);
    const Basis camera = Basis::looking({}, aim_);
    pivot_ = atHeight(area.centre(), heights.low + std::max(heights.high - heights.low - kUsualHeight, 0.0) / 2);
    distance_ = 0;
    for (const Vec2 corner : Solid{{}, area.size() / 2}.corners()) {
        for (const Vec3 point : {atHeight(corner, heights.low - pivot_.y), atHeight(corner, heights.high - pivot_.y)}) {
            const double depth =
                std::max(std::abs(dot(point, camera.right)) / tanRight, std::abs(dot(point, camera.up)) / tanUp);
            distance_ = std::max(distance_, depth - dot(point, camera.forward));
        }
    }
}

void Orbit::turn(double right, double up) {
    aim_ = {wrapHeading(aim_.heading + right), std::clamp(aim_.pitch + up, -kSteepest, std::max(aim_.pitch, -3.0))};
}

void Orbit::look(double right, double up) {
    const Vec3 eye = pose().position;
    aim_ = {wrapHeading(aim_.heading + right), std::clamp(aim_.pitch + up, -kSteepest, kSteepest)};
    pivot_ = eye + directionOf(aim_) * distance_;
}

void Orbit::fly(Vec3 move, double ground) {
    constexpr double kLowest = 0.2;  // Metres.
    pivot_ = pivot_ + atHeight(rightOf(directionOf(aim_.heading)) * move.x, move.y) + directionOf(aim_) * move.z;
    pivot_.y += std::max(ground + kLowest - pose().position.y, 0.0);
}

void Orbit::setDistance(double distance) {
    pivot_ = pose().position + directionOf(aim_) * std::max(distance, kNearest);
    distance_ = std::max(distance, kNearest);
}

void Orbit::pan(QPointF pixels, QSizeF view) {
    const double metresPerPixel = 2 * distance_ * std::tan(toRadians(kFov / 2)) / view.height();
    const Vec2 ahead = directionOf(aim_.heading);
    const double foreshortening = std::max(std::sin(toRadians(-aim_.pitch)), 0.3);
    pivot_ = pivot_ + atHeight(ahead * (pixels.y() / foreshortening) - rightOf(ahead) * pixels.x(), 0) * metresPerPixel;
}

void Orbit::zoom(double factor, Vec3 toward) {
    const double distance = std::clamp(distance_ * factor, kNearest, 1e7);
    pivot_ = mix(toward, pivot_, distance / distance_);
    distance_ = distance;
}

Frame Orbit::frame(const Level& level) const {
    const Pose seen = pose();
    const FogRange own = visibleRange(level, seen.position);
    // From far off, the fog is stretched so that it does not hide half of a large level.
    const double stretch = std::max(1.0, 2 * distance_ / own.end);
    // The ground fades out just behind the level, which brings the sky into view.
    const Area area = level.maze.area();
    const Vec2 offset = onFloor(seen.position) - area.centre();
    const double farthest = length(atHeight(Vec2{std::abs(offset.x), std::abs(offset.z)} + area.size() / 2,
                                            std::max(seen.position.y, level.maze.wallHeight)));
    const FogRange fog{std::min(distance_ + own.start * stretch, farthest),
                       std::min(distance_ + own.end * stretch, std::max(farthest * 1.35, farthest + 12))};
    return {seen, std::min(distance_ / 50, std::max(seen.position.y, 0.2) / 10),
            fog,  onFloor(pivot_),
            true, DrawList(level.maze, seen.position, fog.end)};
}

}  // namespace mazewright
