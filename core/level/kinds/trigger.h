#pragma once

#include "core/level/placed.h"

namespace mazewright {

struct Trigger : Placed {
    static constexpr EntityKind kKind{.noun = "trigger",
                                      .listKey = "triggers",
                                      .title = "Trigger",
                                      .toolKey = "Shift+R",
                                      .layer = PlanLayer::Floor,
                                      .isSolid = false,
                                      .help = "Discs on the floor that go on for good when the player enters them.",
                                      .version = 2,
                                      .linkedAs = Refers::Fact};

    double radius = 0.75;
    std::vector<std::string> after;

    static void describe(auto& add) {
        add.elevation("Height above the floor, as on top of a box.");
        add.touchRadius();
        add("after", &Trigger::after, "Armed after", "", "It goes on only while all of these hold.")
            .naming(Refers::Fact);
    }
    bool operator==(const Trigger&) const = default;
};

inline Solid outlineOf(const Maze& maze, const Trigger& trigger) {
    return uprightCylinder(positionOf(maze, trigger), trigger.radius, 0.1);
}

}  // namespace mazewright
