#pragma once

#include "core/level/placed.h"

namespace mazewright {

struct Exit : Placed {
    static constexpr EntityKind kKind{.noun = "exit",
                                      .listKey = "exits",
                                      .title = "Exit",
                                      .toolKey = "E",
                                      .layer = PlanLayer::Floor,
                                      .isSolid = false,
                                      .help = "Discs on the floor. The level is won in any one of them."};
    double radius = 0.75;
    std::vector<std::string> opensAfter;

    static void describe(auto& add) {
        add.elevation("Height above the floor, as on top of a box.").since(2);
        add("radius", &Exit::radius, "Radius", "m", "The player's centre must be within this disc.")
            .range(0.001, 10000)
            .sticky();
        add("opens_after", &Exit::opensAfter, "Opens after", "", "It counts only while all of these hold.")
            .naming(Refers::Fact)
            .since(2);
    }
    bool operator==(const Exit&) const = default;
};

inline Solid outlineOf(const Maze& maze, const Exit& exit) {
    return uprightCylinder(positionOf(maze, exit), exit.radius, exit.radius / 4);
}

}  // namespace mazewright
