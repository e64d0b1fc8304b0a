#pragma once

#include "core/base/heading.h"
#include "core/level/placed.h"

namespace mazewright {

/// Its things name it in their `group`. Its cells lie round `at`.
struct Group : Placed {
    static constexpr EntityKind kKind{.noun = "group",
                                      .listKey = "groups",
                                      .title = "Group",
                                      .toolKey = "Shift+B",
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

    bool hasCells() const { return columns > 0 && rows > 0; }
    bool isCopy() const { return prefab && !prefab->empty(); }
    /// Degrees. Cells go by quarter turns.
    double turn() const { return wrapHeading(hasCells() ? std::round(facing / 90) * 90 : facing); }

    static void describe(auto& add) {
        add.facing("How far it is turned from its prefab. With cells, a multiple of 90.");
        add("mirrored", &Group::mirrored, "Mirrored", "", "Whether east and west changed places before it was turned.")
            .as(FieldRole::Handedness);
        add("columns", &Group::columns, "Columns", "", "The width of its cells at facing 0, or 0 for no cells.")
            .range(0, kMaxMazeSide)
            .unlisted();
        add("rows", &Group::rows, "Rows", "", "The depth of its cells at facing 0.").range(0, kMaxMazeSide).unlisted();
        add("storeys", &Group::storeys, "Storeys", "", "How many its cells take in, from its own upward.")
            .range(1, kMaxStoreys)
            .unlisted();
        add("prefab", &Group::prefab, "Prefab", "", "Groups with the same name here are linked copies.").neverNone();
    }
    bool operator==(const Group&) const = default;
};

/// Its cells on its lowest storey. They may reach out of the maze. Empty if it has none.
inline CellRange regionOf(const Maze& maze, const Group& group) {
    if (!group.hasCells()) return {};
    const bool isAcross = std::fmod(group.turn(), 180) != 0;
    const int columns = isAcross ? group.rows : group.columns;
    const int rows = isAcross ? group.columns : group.rows;
    const auto firstOf = [&](double metres, int count) {
        constexpr double kFarthest = 4.0 * kMaxMazeSide;
        return static_cast<int>(std::clamp(std::round(metres / maze.cell - count / 2.0), -kFarthest, kFarthest));
    };
    const Cell first{firstOf(group.at.x - maze.origin.x, columns), firstOf(group.at.z - maze.origin.z, rows),
                     group.storey};
    return {first, {first.column + columns - 1, first.row + rows - 1, group.storey}};
}

/// The floor of its cells, or else a mark on the point that it turns about.
inline Solid outlineOf(const Maze& maze, const Group& group) {
    if (!group.hasCells()) return uprightCylinder(positionOf(maze, group), maze.cell / 20, 0);
    const Vec2 half = Vec2{group.columns * maze.cell, group.rows * maze.cell} / 2;
    return onGround(maze, {group.at, half, 0, 0, directionOf(group.turn())}, group.storey);
}

}  // namespace mazewright
