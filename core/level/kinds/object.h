#pragma once

#include "core/level/placed.h"

namespace mazewright {

struct Object : Placed {
    static constexpr EntityKind kKind{
        .noun = "object",
        .listKey = "objects",
        .title = "Object",
        .toolKey = "Shift+O",
        .layer = PlanLayer::Floating,
        .isSolid = false,
        .help = "Things of your own types. They do nothing in play, and are exported as data.",
        .version = 2};
    std::optional<std::string> type;
    double facing = 0;
    Custom values;
    Custom links;  ///< Apart from the values, so that they follow their ends whatever becomes of the type.

    static void describe(auto& add) {
        add("type", &Object::type, "Type", "", "One of the level's types.").naming(Refers::Type).sticky();
        add.facing("The compass heading of its front.").sticky();
        add.elevation("Height above the floor.");
        add("values", &Object::values, "Values", "",
            "Those of its type's fields that differ from their defaults, by name.")
            .unlisted();
        add("links", &Object::links, "Links", "", "An id or a list of ids for each of its type's links, by name.")
            .naming(Refers::Entity)
            .unlisted();
    }
    bool operator==(const Object&) const = default;
};

inline Solid outlineOf(const Maze& maze, const Object& object) {
    return uprightCylinder(positionOf(maze, object), 0.35, 1);
}

}  // namespace mazewright
