#include "editor/view/picking.h"

#include "core/level/outline.h"

namespace mazewright {
namespace {

/// The ceiling is hidden while editing, so the pointer passes through it.
Level bareMazeOf(const Level& level) {
    Level bare;
    bare.maze = level.maze;
    bare.maze.ceiling.reset();
    return bare;
}

/// Metres along a ray to where it enters the box around a shape.
std::optional<double> distanceTo(const Solid& shape, Vec3 from, Vec3 direction) {
    const Vec2 start = shape.toLocal(onFloor(from));
    const Vec2 along = shape.toLocal(shape.centre + onFloor(direction));
    LineSpan inside{0, std::numeric_limits<double>::infinity()};
    inside.clip(start.x, along.x, -shape.halfSize.x, shape.halfSize.x);
    inside.clip(start.z, along.z, -shape.halfSize.z, shape.halfSize.z);
    inside.clip(from.y, direction.y, shape.bottom, shape.top);
    return inside.empty() ? std::nullopt : std::optional(inside.first);
}

}  // namespace

Picker::Picker(const Document& document) : document_(document), maze_(bareMazeOf(document.level())) {
    connect(&document, &Document::replaced, this, [this] { maze_ = CollisionWorld(bareMazeOf(document_.level())); });
    connect(&document, &Document::changed, this,
            [this](const Patch& patch) { maze_.update(bareMazeOf(document_.level()), patch); });
}

Pick Picker::pick(Vec3 eye, Vec3 ray) const {
    Pick nearest{distanceDownTo(groundAt(document_.level().maze, onFloor(eye)), eye, ray), {}};
    if (const auto hit = maze_.castRay(eye, eye + ray * nearest.distance)) nearest.distance *= hit->fraction;
    // Just inside what was hit, so that the face of a block means that block.
    nearest.distance += document_.level().maze.cell / 1000;
    forEachOutline(document_.level(), [&](const Subject& subject, const Solid& outline) {
        const std::optional<double> away = distanceTo(outline, eye, ray);
        if (away && *away <= nearest.distance && *away > 0 && !document_.isHidden(subject))
            nearest.hits.push_back({*away, subject});
    });
    // Of two in one place, the later is in front, as on the plan.
    std::reverse(nearest.hits.begin(), nearest.hits.end());
    std::ranges::stable_sort(nearest.hits, {}, &Pick::Hit::distance);
    return nearest;
}

double distanceDownTo(double height, Vec3 eye, Vec3 ray) {
    return std::max(eye.y - height, 0.0) / std::max(-ray.y, 0.02);
}

}  // namespace mazewright
