#include "editor/view/picking.h"

#include "core/level/outline.h"

namespace mazewright {
namespace {

/// A maze's one ceiling and the storeys above are hidden while editing, so the pointer passes through them.
Level bareMazeOf(const Document& document) {
    Level bare;
    bare.maze = document.level().maze;
    bare.maze.ceiling.reset();
    while (bare.maze.storeyCount() > document.storey() + 1) bare.maze.removeStorey(bare.maze.storeyCount() - 1);
    return bare;
}

/// From above, the pointer passes through ceilings.
std::optional<Hit> firstShown(const CollisionWorld& world, Vec3 from, Vec3 to) {
    const Maze& maze = world.level().maze;
    const Vec3 step = normalized(to - from) * (maze.wallThickness / 2);
    std::optional<Hit> hit = world.castRay(from, to);
    while (hit && hit->site.layer == Layer::Ceiling && (step.y <= 0 || hit->normal.y >= 0) &&
           dot(to - hit->position - step, step) > 0)
        hit = world.castRay(hit->position + step, to);
    if (hit) hit->fraction = distance(from, hit->position) / distance(from, to);
    return hit;
}

/// Metres along a ray to where it enters a wedge, or the box around any other shape.
std::optional<double> distanceTo(const Solid& shape, Vec3 from, Vec3 direction) {
    const Vec2 start = shape.toLocal(onFloor(from));
    const Vec2 along = shape.toLocal(shape.centre + onFloor(direction));
    LineSpan inside{0, std::numeric_limits<double>::infinity()};
    inside.clip(start.x, along.x, -shape.halfSize.x, shape.halfSize.x);
    inside.clip(start.z, along.z, -shape.halfSize.z, shape.halfSize.z);
    inside.clip(from.y, direction.y, shape.bottom, shape.top);
    if (shape.sloped) {
        const double above = from.y - (shape.bottom + shape.top) / 2 + start.z * shape.slope();
        inside.clip(above, direction.y + along.z * shape.slope(), -Field::kLimit, 0);
    }
    return inside.empty() ? std::nullopt : std::optional(inside.first);
}

}  // namespace

Picker::Picker(const Document& document) : document_(document), maze_(bareMazeOf(document)) {
    for (const auto signal : {&Document::replaced, &Document::storeyChanged})
        connect(&document, signal, this, [this] { maze_ = CollisionWorld(bareMazeOf(document_)); });
    connect(&document, &Document::changed, this,
            [this](const Patch& patch) { maze_.update(bareMazeOf(document_), patch); });
}

Pick Picker::pick(Vec3 eye, Vec3 ray) const {
    const Maze& maze = document_.level().maze;
    // Round the maze and in a bottomless hole, the current storey's height 0 stands in for a floor.
    Pick nearest{distanceDownTo(maze.elevationOf(document_.storey()), eye, ray), {}, document_.storey()};
    const double reach = std::max(distanceDownTo(floorRangeOf(maze).low - 1, eye, ray), length(maze.area().size()));
    const std::optional<Hit> hit = firstShown(maze_, eye, eye + ray * reach);
    const bool isInMaze =
        hit && (hit->surface == Surface::Site || maze.area().grown(maze.cell / 100).contains(onFloor(hit->position)));
    const bool isDownHole = hit && hit->position.y < floorRangeOf(maze).low - maze.cell / 100;
    if (isInMaze && !isDownHole) nearest = {reach * hit->fraction, {}, hit->site.storey};
    // Just inside what was hit, so that the face of a block means that block.
    nearest.distance += document_.level().maze.cell / 1000;
    for (int storey = 0; storey <= document_.storey(); ++storey) {
        forEachOutline(document_.level(), storey, [&](const Subject& subject, const Solid& outline) {
            const std::optional<double> away = distanceTo(outline, eye, ray);
            if (away && *away <= nearest.distance && *away > 0 && !document_.isHidden(subject))
                nearest.hits.push_back({*away, subject});
        });
    }
    // Of two in one place, the later is in front, as on the plan.
    std::reverse(nearest.hits.begin(), nearest.hits.end());
    std::ranges::stable_sort(nearest.hits, {}, &Pick::Hit::distance);
    return nearest;
}

double distanceDownTo(double height, Vec3 eye, Vec3 ray) {
    return std::max(eye.y - height, 0.0) / std::max(-ray.y, 0.02);
}

}  // namespace mazewright
