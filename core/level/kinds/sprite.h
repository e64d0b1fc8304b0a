#pragma once

#include "core/level/placed.h"

namespace mazewright {

struct Sprite : Placed {
    static constexpr EntityKind kKind{.noun = "sprite",
                                      .listKey = "sprites",
                                      .title = "Sprite",
                                      .toolKey = "U",
                                      .layer = PlanLayer::Standing,
                                      .isSolid = true,
                                      .help = "Upright pre-rendered pictures that stand on the floor."};
    double facing = 0;
    std::string sheet = "dish";
    double height = 2;
    double radius = 0.5;

    static void describe(auto& add) {
        add.facing("The compass heading of its front.").sticky();
        add.elevation("Height of its foot above the floor.").since(2);
        add("sheet", &Sprite::sheet, "Sheet", "", "The pictures of it from every side.").naming(Refers::Sheet).sticky();
        add("height", &Sprite::height, "Height", "m", "Height of the picture and of the cylinder.")
            .range(0.001, 10000)
            .sticky();
        add("radius", &Sprite::radius, "Radius", "m",
            "Radius of a cylinder that stops the player and shots; 0 for none.")
            .range(0, 10000)
            .sticky();
    }
    bool operator==(const Sprite&) const = default;
};

/// Without a radius it stops nothing.
inline Solid solidOf(const Maze& maze, const Sprite& sprite) {
    return uprightCylinder(positionOf(maze, sprite), sprite.radius, sprite.height);
}
inline Solid outlineOf(const Maze& maze, const Sprite& sprite) {
    return uprightCylinder(positionOf(maze, sprite), std::max(sprite.radius, sprite.height / 5), sprite.height);
}

}  // namespace mazewright
