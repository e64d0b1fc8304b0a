#pragma once

#include <cstdint>

#include "core/level/field.h"
#include "core/level/solid.h"

namespace mazewright {

/// Tells entities apart while the program runs, also those without an id, through edits, undo and saves.
/// It is never stored, compared or hashed.
using Serial = std::uint64_t;
Serial newSerial();

/// What all entities have. A copy is the same entity; give it a new serial to make it another.
struct Placed {
    Serial serial = newSerial();
    std::string id;  ///< May be empty.
    Vec2 at;
    int storey = 0;
    double elevation = 0;  ///< Metres above the floor at `at`. Each kind describes what of it is that high.
    Custom custom;
    /// Keys that the file gave it and the format does not know, so that a copy has them too. They have no effect, and
    /// are not compared.
    Custom unknownKeys = {};
    std::optional<std::string> group = {};  ///< The id of the group that it belongs to.

    bool operator==(const Placed& other) const {
        return id == other.id && at == other.at && storey == other.storey && elevation == other.elevation &&
               custom == other.custom && group == other.group;
    }
};

/// The plan draws these from first to last.
enum class PlanLayer { Floor, Standing, Floating };

/// What is the same for all entities of a kind. Each kind has one, as `kKind`.
struct EntityKind {
    std::string_view noun;     ///< In ids and messages. It also names the kind's tool and icon.
    std::string_view listKey;  ///< Its section of the file.
    const char* title;
    const char* toolKey;
    PlanLayer layer;
    bool isSolid;  ///< Whether it stops bodies and shots, with the shape that solidOf() gives.
    const char* help;
    int version = 1;                    ///< The first version of the file format that has it.
    Refers linkedAs = Refers::Nothing;  ///< The fields that may hold its id.
};

}  // namespace mazewright
