#include "core/physics/entity_trees.h"

#include "core/physics/solid_cast.h"

namespace mazewright {

SolidTree solidTreeOf(const Level& level) {
    std::vector<SolidTree::Entry> entries;
    std::vector<Bounds> boxes;
    forEachSolid(level, [&]<class Kind>(const Kind&, std::size_t index, const Solid& solid) {
        entries.push_back({solid, partOf<Kind>(), index});
        boxes.push_back(boundsOf(solid));
    });
    return {std::move(entries), BoundsTree(boxes)};
}

BoundsTree targetTreeOf(const Level& level) {
    std::vector<Bounds> boxes;
    for (const Target& target : *level.targets) {
        const Area area = patrolledArea(target);
        const Solid ball = outlineOf(level.maze, target);
        boxes.push_back({atHeight(area.min, ball.bottom), atHeight(area.max, ball.top)});
    }
    return BoundsTree(boxes);
}

}  // namespace mazewright
