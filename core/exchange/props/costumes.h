#pragma once

#include "core/exchange/props/stance.h"
#include "core/level/level.h"

namespace mazewright {

// How things show their models, for the 3D view and the export alike.

inline Stance stanceOf(const Maze& maze, const Prop& prop) {
    return {.at = positionOf(maze, prop),
            .facing = prop.facing,
            .scale = prop.scale,
            .box = prop.size.value_or(Stance{}.box)};
}

/// Where a thing wears a model or a sprite in place of its usual look.
struct CostumeRoom {
    double lift = 0;  ///< Metres from the thing's position up to the costume's centre.
    double side = 0;  ///< Metres; a model's longest side, and a sprite's height.
};

inline CostumeRoom costumeRoomOf(const Target& target) { return {0, 2 * target.radius}; }
inline CostumeRoom costumeRoomOf(const Key& /*key*/) { return {0.9, 0.7}; }
inline CostumeRoom costumeRoomOf(const Pickup& /*pickup*/) { return {0.5, 0.6}; }

/// The object's type, or a plain one if the level lacks it.
inline const EntityType& lookOf(const Settings& settings, const Object& object) {
    static const EntityType plain;
    const auto found = settings.types.find(object.type.value_or(""));
    return found != settings.types.end() ? found->second : plain;
}

}  // namespace mazewright
