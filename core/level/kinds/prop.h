#pragma once

#include "core/base/heading.h"
#include "core/level/placed.h"

namespace mazewright {

struct Prop : Placed {
    static constexpr EntityKind kKind{.noun = "prop",
                                      .listKey = "props",
                                      .title = "Prop",
                                      .toolKey = "Shift+U",
                                      .layer = PlanLayer::Standing,
                                      .isSolid = true,
                                      .help = "Models that stand in the level at their own size.",
                                      .version = 2};
    std::string model = "barrel";
    double facing = 0;
    double scale = 1;
    std::optional<Vec3> size;
    bool solid = true;

    static void describe(auto& add) {
        add("model", &Prop::model, "Model", "", "What it looks like.").naming(Refers::Model).sticky();
        add.facing("The compass heading of its front.").sticky();
        add("scale", &Prop::scale, "Scale", "", "Times the model's own size.").range(0.0001, 10000).sticky();
        add.elevation("Height of its base above the floor.");
        add("size", &Prop::size, "Size", "m", "Its box at scale 1, which the editor takes from the model.")
            .range(0.001, 100000)
            .sticky();
        add("solid", &Prop::solid, "Solid", "", "Whether that box stops bodies and shots. Without a size nothing does.")
            .sticky();
    }
    bool operator==(const Prop&) const = default;
};

inline Solid outlineOf(const Maze& maze, const Prop& prop) {
    const Vec3 size = prop.size.value_or(Vec3{1, 1, 1}) * prop.scale;
    return onGround(maze,
                    {prop.at, onFloor(size) / 2, prop.elevation, prop.elevation + size.y, directionOf(prop.facing)},
                    prop.storey);
}

/// One that stops nothing has no extent.
inline Solid solidOf(const Maze& maze, const Prop& prop) {
    return prop.solid && prop.size ? outlineOf(maze, prop) : uprightCylinder(positionOf(maze, prop), 0, 0);
}

}  // namespace mazewright
