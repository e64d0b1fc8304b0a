#pragma once

#include "core/base/heading.h"
#include "core/level/placed.h"

namespace mazewright {

struct Box : Placed {
    static constexpr EntityKind kKind{.noun = "box",
                                      .listKey = "boxes",
                                      .title = "Box",
                                      .toolKey = "O",
                                      .layer = PlanLayer::Floor,
                                      .isSolid = true,
                                      .help = "Solids at any angle: slanted walls, crates, lintels and buildings."};
    Vec3 size{1, 1, 1};
    double facing = 0;
    std::string material = "wood";
    std::optional<std::string> roof;

    static void describe(auto& add) {
        add("size", &Box::size, "Size", "m", "Width, height and depth: x, y and z at facing 0.")
            .range(0.001, 100000)
            .as(FieldRole::Footprint)
            .sticky();
        add.facing("The compass heading that it is turned to.").sticky();
        add.elevation("Height of the underside above the floor.").sticky();
        add("material", &Box::material, "Material", "", "What it is made of.").naming(Refers::Material).sticky();
        add("roof", &Box::roof, "Roof", "", "Another material for the top.").naming(Refers::Material).sticky();
    }
    bool operator==(const Box&) const = default;
};

inline Solid solidOf(const Maze& maze, const Box& box) {
    return onGround(maze,
                    {box.at, onFloor(box.size) / 2, box.elevation, box.elevation + box.size.y, directionOf(box.facing)},
                    box.storey);
}
inline Solid outlineOf(const Maze& maze, const Box& box) { return solidOf(maze, box); }

}  // namespace mazewright
