#pragma once

#include "core/base/heading.h"
#include "core/level/placed.h"

namespace mazewright {

struct Ramp : Placed {
    static constexpr EntityKind kKind{
        .noun = "ramp",
        .listKey = "ramps",
        .title = "Ramp",
        .toolKey = "J",
        .layer = PlanLayer::Floor,
        .isSolid = true,
        .help = "Slopes and stairs: wedges whose top climbs in the direction that they face.",
        .version = 2};

    Vec3 size{1, 1, 1};
    double facing = 0;
    int steps = 0;
    std::string material = "wood";
    std::optional<std::string> roof;

    static void describe(auto& add) {
        add("size", &Ramp::size, "Size", "m", "Width, the height that it climbs, and length.")
            .range(0.001, 100000)
            .as(FieldRole::Footprint);
        add.facing("The compass heading in which it climbs.");
        add.elevation("Height of the underside, where the slope starts, above the floor.").range(-Field::kLimit);
        add("steps", &Ramp::steps, "Steps", "", "Above 0 it is drawn as stairs, and walked as the same slope.")
            .range(0, 1000);
        add("material", &Ramp::material, "Material", "", "What it is made of.").naming(Refers::Material).sticky();
        add("roof", &Ramp::roof, "Top", "", "Another material for the slope or the treads.")
            .naming(Refers::Material)
            .sticky();
    }

    bool operator==(const Ramp&) const = default;
};

inline Solid solidOf(const Maze& maze, const Ramp& ramp) {
    const double bottom = positionOf(maze, ramp).y;
    return {ramp.at, onFloor(ramp.size) / 2, bottom, bottom + ramp.size.y, directionOf(ramp.facing), false, true};
}

inline Solid outlineOf(const Maze& maze, const Ramp& ramp) { return solidOf(maze, ramp); }

}  // namespace mazewright
