#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/base/vector.h"
#include "core/level/custom_data.h"

namespace mazewright {

constexpr std::size_t kMaxEntities = 100'000;

/// Tells entities apart while the program runs, also those without an id, through edits, undo and saves.
/// It is never stored, compared or hashed.
using Serial = std::uint64_t;
Serial newSerial();

/// What all entities have. A copy is the same entity; give it a new serial to make it another.
struct Placed {
    Serial serial = newSerial();
    std::string id;  ///< May be empty.
    Vec2 at;
    Custom custom;
    /// Keys that the file gave it and the format does not know, so that a copy has them too. They have no effect, and
    /// are not compared.
    Custom unknownKeys = {};

    bool operator==(const Placed& other) const { return id == other.id && at == other.at && custom == other.custom; }
};

struct Patrol {
    std::vector<Vec2> path;  ///< Empty for a target that stands still.
    double speed = 1.5;
    bool loop = false;
    bool operator==(const Patrol&) const = default;
};

// Units, ranges and meanings are in entity_fields.cpp. The defaults are part of the file format.

struct Target : Placed {
    double elevation = 1.5;
    double radius = 0.4;
    int hits = 1;
    int points = 100;
    bool required = true;
    Patrol patrol;
    bool operator==(const Target&) const = default;
};

/// All the floor that a target passes over.
inline Area patrolledArea(const Target& target) {
    const Area line = target.patrol.path.empty() ? Area{target.at, target.at} : extentOf(target.patrol.path);
    return line.joined(target.at).grown(target.radius);
}

struct Exit : Placed {
    double radius = 0.75;
    bool operator==(const Exit&) const = default;
};

struct Door : Placed {
    double facing = 0;
    std::optional<double> width;  ///< One cell when absent.
    std::vector<std::string> opensAfter;
    double openTime = 1;
    bool operator==(const Door&) const = default;
};

struct Box : Placed {
    Vec3 size{1, 1, 1};
    double facing = 0;
    double elevation = 0;
    std::string material = "wood";
    std::optional<std::string> roof;
    bool operator==(const Box&) const = default;
};

struct Sprite : Placed {
    double facing = 0;
    std::string sheet = "dish";
    double height = 2;
    double radius = 0.5;
    bool operator==(const Sprite&) const = default;
};

using Entity = std::variant<Target, Exit, Door, Box, Sprite>;

inline const Placed& placed(const Entity& entity) {
    return std::visit([](const Placed& common) -> const Placed& { return common; }, entity);
}
inline Placed& placed(Entity& entity) {
    return std::visit([](Placed& common) -> Placed& { return common; }, entity);
}

}  // namespace mazewright
