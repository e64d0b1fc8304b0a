#pragma once

#include "core/level/placed.h"

namespace mazewright {

struct Group : Placed {
    static constexpr EntityKind kKind{.noun = "group",
                                      .listKey = "groups",
                                      .title = "Group",
                                      .toolKey = "Shift+G",
                                      .layer = PlanLayer::Floor,
                                      .isSolid = false,
                                      .help = "Cells and things that are edited as one. They have no effect in play.",
                                      .version = 2,
                                      .linkedAs = Refers::Group};
    double facing = 0;
    bool mirrored = false;
    int columns = 0;
    int rows = 0;
    int storeys = 1;
    std::optional<std::string> prefab;

    static void describe(auto& add) {
        add.facing("How far it is turned from its prefab.");
        add("mirrored", &Group::mirrored, "Mirrored", "", "Whether it is a mirror image of its prefab.");
        add("columns", &Group::columns, "Columns", "", "The width of its cells; 0 for none.").range(0, kMaxMazeSide);
        add("rows", &Group::rows, "Rows", "", "The depth of its cells; 0 for none.").range(0, kMaxMazeSide);
        add("storeys", &Group::storeys, "Storeys", "", "The storeys that its cells reach through.")
            .range(1, kMaxStoreys);
        add("prefab", &Group::prefab, "Prefab", "", "Groups with one name here are linked copies.");
    }
    bool operator==(const Group&) const = default;
};

inline Solid outlineOf(const Maze& maze, const Group& group) {
    return uprightCylinder(positionOf(maze, group), 0.25, 0.1);
}

}  // namespace mazewright
