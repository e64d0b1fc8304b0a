#pragma once

#include "core/level/subject.h"

namespace mazewright {

/// An outline is the room that a thing takes up for pointing at it and marking it, whether or not it is solid.
inline Solid outlineOf(const Maze& maze, const Player& player) {
    return uprightCylinder(positionOf(maze, player), player.radius, player.height);
}

/// Calls `visit(subject, outline)` for the entities and the start: those of one storey, or else all.
template <class Visit>
void forEachOutline(const Level& level, std::optional<int> storey, Visit visit) {
    const auto offer = [&](const Subject& subject, const auto& thing) {
        if (thing.storey == storey.value_or(thing.storey)) visit(subject, outlineOf(level.maze, thing));
    };
    forEachEntity(level, [&](const auto& entity, std::size_t) { offer(subjectOf(entity), entity); });
    offer(Subject{Part::Player}, level.player);
}

/// Calls `visit(entity, index, solid)` for the entities that stop bodies and shots. Doors are shut.
template <class Visit>
void forEachSolid(const Level& level, Visit visit) {
    forEachEntity(level, [&]<class Kind>(const Kind& entity, [[maybe_unused]] std::size_t index) {
        if constexpr (Kind::kKind.isSolid) visit(entity, index, solidOf(level.maze, entity));
    });
}

}  // namespace mazewright
