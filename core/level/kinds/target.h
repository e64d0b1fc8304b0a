#pragma once

#include "core/level/placed.h"

namespace mazewright {

struct Patrol {
    std::vector<Vec2> path;  ///< Empty for a target that stands still.
    double speed = 1.5;
    bool loop = false;
    bool operator==(const Patrol&) const = default;
};

struct Attack {
    std::optional<std::string> weapon;  ///< Nothing for a target that does not shoot.
    double range = 20;
    double delay = 0.5;
    bool operator==(const Attack&) const = default;
};

struct Target : Placed {
    static constexpr EntityKind kKind{
        .noun = "target",
        .listKey = "targets",
        .title = "Target",
        .toolKey = "T",
        .layer = PlanLayer::Floating,
        .isSolid = false,
        .help = "Spheres to shoot down, which may shoot back. They stop shots, not the player.",
        .linkedAs = Refers::Fact};
    double radius = 0.4;
    int hits = 1;
    int points = 100;
    bool required = true;
    Patrol patrol;
    Attack attack;
    double chase = 0;
    std::vector<std::string> appearsAfter;
    std::optional<std::string> model;
    std::optional<std::string> sheet;

    Target() { elevation = 1.5; }

    bool isEnemy() const { return attack.weapon || chase > 0; }

    static void describe(auto& add) {
        add.elevation("Height of the centre above the floor.").sticky();
        add("radius", &Target::radius, "Radius", "m", "Radius of the sphere.").range(0.001, 1000).sticky();
        add("hits", &Target::hits, "Hits", "", "Hits that bring it down.").range(1);
        add("points", &Target::points, "Points", "", "Added to the score when it goes down.");
        add("required", &Target::required, "Required", "", "Whether it must be down to win.");
        const auto attack = [](auto part) {
            return [part](auto& target) -> auto& { return target.attack.*part; };
        };
        add("attack.weapon", attack(&Attack::weapon), "Attacks with", "",
            "What it fires at the player. An `attack` that names no weapon has the gun.")
            .naming(Refers::Weapon)
            .implying(std::string("gun"))
            .since(2);
        add("attack.range", attack(&Attack::range), "Attack range", "m", "It fires only at a player this near.")
            .range(0)
            .since(2);
        add("attack.delay", attack(&Attack::delay), "Attack delay", "s",
            "How long it must see the player before it fires.")
            .range(0, 3600)
            .since(2);
        add("chase", &Target::chase, "Chase", "m/s", "Its speed toward where it last saw the player.")
            .range(0, 1000)
            .since(2);
        add("appears_after", &Target::appearsAfter, "Appears after", "", "It is not there until all of these hold.")
            .naming(Refers::Fact)
            .since(2);
        const auto patrol = [](auto part) {
            return [part](auto& target) -> auto& { return target.patrol.*part; };
        };
        add("patrol.path", patrol(&Patrol::path), "Patrol path", "m",
            "Places that it moves through, starting from its position.");
        add("patrol.speed", patrol(&Patrol::speed), "Patrol speed", "m/s", "Speed along the path.").range(0, 10000);
        add("patrol.loop", patrol(&Patrol::loop), "Patrol loops", "", "Go round and round, in place of to and fro.");
        add.costume();
    }
    bool operator==(const Target&) const = default;
};

inline Solid outlineOf(const Maze& maze, const Target& target) {
    return uprightCylinder(positionOf(maze, target) - kUp * target.radius, target.radius, 2 * target.radius);
}

/// All the floor that a target passes over.
inline Area patrolledArea(const Target& target) {
    const Area line = target.patrol.path.empty() ? Area{target.at, target.at} : extentOf(target.patrol.path);
    return line.joined(target.at).grown(target.radius);
}

}  // namespace mazewright
