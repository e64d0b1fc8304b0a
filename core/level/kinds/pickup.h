#pragma once

#include "core/level/placed.h"

namespace mazewright {

struct Pickup : Placed {
    static constexpr EntityKind kKind{.noun = "pickup",
                                      .listKey = "pickups",
                                      .title = "Pickup",
                                      .toolKey = "Shift+P",
                                      .layer = PlanLayer::Floating,
                                      .isSolid = false,
                                      .help = "Weapons, ammo and health, taken on touch.",
                                      .version = 2,
                                      .linkedAs = Refers::Fact};

    std::optional<std::string> weapon;
    int ammo = 0;
    double health = 0;
    double radius = 0.75;
    std::optional<std::string> model;
    std::optional<std::string> sheet;

    static void describe(auto& add) {
        add("weapon", &Pickup::weapon, "Weapon", "",
            "Given if it is not yet carried. With none, the ammo is for the weapon in hand.")
            .naming(Refers::Weapon)
            .sticky();
        add("ammo", &Pickup::ammo, "Ammo", "", "Shots that it adds.").range(0).sticky();
        add("health", &Pickup::health, "Health", "", "What it gives back to a player who can be hurt.")
            .range(0)
            .sticky();
        add.elevation("Height above the floor, as on top of a box.");
        add.touchRadius();
        add.costume();
    }
    bool operator==(const Pickup&) const = default;
};

inline Solid outlineOf(const Maze& maze, const Pickup& pickup) {
    return uprightCylinder(positionOf(maze, pickup), 0.35, 0.8);
}

}  // namespace mazewright
