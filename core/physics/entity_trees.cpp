#include "core/physics/entity_trees.h"

#include "core/physics/solid_cast.h"

namespace mazewright {

BoundsTree solidTreeOf(const Level& level) {
    std::vector<Bounds> boxes;
    for (const Door& door : *level.doors) boxes.push_back(boundsOf(solidOf(level.maze, door)));
    for (const Box& box : *level.boxes) boxes.push_back(boundsOf(solidOf(box)));
    for (const Sprite& sprite : *level.sprites) boxes.push_back(boundsOf(solidOf(sprite)));
    return BoundsTree(boxes);
}

BoundsTree targetTreeOf(const Level& level) {
    std::vector<Bounds> boxes;
    for (const Target& target : *level.targets) {
        Area area{target.at, target.at};
        for (const Vec2 stop : target.patrol.path)
            area = {Area::between(area.min, stop).min, Area::between(area.max, stop).max};
        area = area.grown(target.radius);
        boxes.push_back({atHeight(area.min, target.elevation - target.radius),
                         atHeight(area.max, target.elevation + target.radius)});
    }
    return BoundsTree(boxes);
}

}  // namespace mazewright
