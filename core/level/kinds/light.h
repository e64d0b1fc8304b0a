#pragma once

#include "core/base/color.h"
#include "core/level/placed.h"

namespace mazewright {

struct Light : Placed {
    static constexpr EntityKind kKind{.noun = "light",
                                      .listKey = "lights",
                                      .title = "Light",
                                      .toolKey = "Shift+L",
                                      .layer = PlanLayer::Floating,
                                      .isSolid = false,
                                      .help = "Points that shine all round. Solids cast shadows.",
                                      .version = 2};
    Color color{0xffe2b8};
    double brightness = 1;
    double range = 8;

    Light() { elevation = 2.5; }

    static void describe(auto& add) {
        add.elevation("Height above the floor.").sticky();
        add("color", &Light::color, "Colour", "", "The colour of its light.").sticky();
        add("brightness", &Light::brightness, "Brightness", "", "With 1, what is near it looks as it does by day.")
            .range(0, 100)
            .sticky();
        add("range", &Light::range, "Range", "m", "The distance at which its light has faded to nothing.")
            .range(0.001, 10000)
            .sticky();
    }
    bool operator==(const Light&) const = default;
};

inline Solid outlineOf(const Maze& maze, const Light& light) {
    return uprightCylinder(positionOf(maze, light) - kUp * 0.25, 0.25, 0.5);
}

}  // namespace mazewright
