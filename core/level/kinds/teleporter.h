#pragma once

#include "core/level/placed.h"

namespace mazewright {

struct Teleporter : Placed {
    static constexpr EntityKind kKind{.noun = "teleporter",
                                      .listKey = "teleporters",
                                      .title = "Teleporter",
                                      .toolKey = "Shift+T",
                                      .layer = PlanLayer::Floor,
                                      .isSolid = false,
                                      .help = "Discs that put the player at the centre of another.",
                                      .version = 2,
                                      .linkedAs = Refers::Teleporter};

    std::optional<std::string> to;
    double radius = 0.75;

    static void describe(auto& add) {
        add("to", &Teleporter::to, "Leads to", "", "Another teleporter. With none, it is only a landing place.")
            .naming(Refers::Teleporter);
        add.elevation("Height above the floor, as on top of a box.");
        add.touchRadius();
    }
    bool operator==(const Teleporter&) const = default;
};

inline Solid outlineOf(const Maze& maze, const Teleporter& teleporter) {
    return uprightCylinder(positionOf(maze, teleporter), teleporter.radius, 0.2);
}

}  // namespace mazewright
