#pragma once

#include "core/base/heading.h"
#include "core/level/placed.h"

namespace mazewright {

struct Door : Placed {
    static constexpr EntityKind kKind{.noun = "door",
                                      .listKey = "doors",
                                      .title = "Door",
                                      .toolKey = "D",
                                      .layer = PlanLayer::Standing,
                                      .isSolid = true,
                                      .help = "Slabs as high and thick as a wall, which open by rules or with keys."};
    double facing = 0;
    std::optional<double> width;  ///< One cell when absent.
    std::vector<std::string> opensAfter;
    std::vector<std::string> closesAfter;
    std::optional<std::string> key;
    bool usesKey = false;
    bool byHand = false;
    double openTime = 1;
    std::optional<std::string> material;

    /// Until the player works it.
    bool isLocked() const { return key || byHand; }
    bool hasRule() const { return isLocked() || !opensAfter.empty() || !closesAfter.empty(); }

    static void describe(auto& add) {
        add.facing("The compass heading of the travel that it blocks.");
        add.elevation("Height of its foot above the floor.").since(2);
        add("width", &Door::width, "Width", "m", "Width of the slab.")
            .range(0.001, 10000)
            .orElse("cell")
            .as(FieldRole::Footprint)
            .sticky();
        add("opens_after", &Door::opensAfter, "Opens after", "",
            "It is open only while all of these hold. With no rule at all it stays shut.")
            .naming(Refers::Fact);
        add("closes_after", &Door::closesAfter, "Closes after", "", "It is shut while any of these holds.")
            .naming(Refers::Fact)
            .since(2);
        add("key", &Door::key, "Key", "", "The name of the key with which the player must unlock it.")
            .naming(Refers::KeyName)
            .neverNone()
            .since(2);
        add("uses_key", &Door::usesKey, "Uses up the key", "", "Whether unlocking it spends one such key.").since(2);
        add("by_hand", &Door::byHand, "Opened by hand", "", "Whether the player must work it, though it needs no key.")
            .since(2);
        add("open_time", &Door::openTime, "Opening time", "s", "Time that it takes to slide into the floor.")
            .range(0, 3600);
        add("material", &Door::material, "Material", "", "What it looks like. That of its wall makes a secret door.")
            .naming(Refers::Material)
            .since(2);
    }
    bool operator==(const Door&) const = default;
};

/// A door stands between two floors as a wall does, and sinks as `opening` goes from 0 to 1.
inline Solid solidOf(const Maze& maze, const Door& door, double opening = 0) {
    const Vec2 size{door.width.value_or(maze.cell), maze.wallThickness};
    const Vec2 forward = directionOf(door.facing);
    const auto cellToward = [&](double side) {
        return maze.cellAt(door.at + forward * (side * size.z / 4), door.storey);
    };
    const auto [low, high] = doorSpanBetween(maze, cellToward(1), cellToward(-1), door.elevation);
    const double bottom = std::min(low + door.elevation, high);
    return {door.at, size / 2, bottom, bottom + (high - bottom) * (1 - opening), forward};
}

inline Solid outlineOf(const Maze& maze, const Door& door) { return solidOf(maze, door); }

}  // namespace mazewright
