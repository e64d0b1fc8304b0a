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

FittingTree fittingTreeOf(const Level& level) {
    std::vector<Thing> entries;
    std::vector<Bounds> boxes;
    forEachEntity(level, [&]<class Kind>(const Kind& entity, std::size_t index) {
        std::optional<Area> area;
        if constexpr (std::is_same_v<Kind, Door>) {
            if (entity.isLocked()) area = solidOf(level.maze, entity).bounds();
        } else if constexpr (std::is_same_v<Kind, Switch>) {
            area = Area{entity.at, entity.at};
        } else if constexpr (kIsTouched<Kind>) {
            area = Area{entity.at, entity.at}.grown(entity.radius);
        }
        if (!area) return;
        entries.push_back({partOf<Kind>(), index});
        boxes.push_back({atHeight(area->min, -1), atHeight(area->max, 1)});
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
