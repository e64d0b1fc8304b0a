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
        const Area area = patrolledArea(target);
        boxes.push_back({atHeight(area.min, target.elevation - target.radius),
                         atHeight(area.max, target.elevation + target.radius)});
    }
    return BoundsTree(boxes);
}

}  // namespace mazewright
