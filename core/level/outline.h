#pragma once

#include "core/level/subject.h"

namespace mazewright {

/// An outline is the room that a thing takes up for pointing at it and marking it, whether or not it is solid.
inline Solid outlineOf(const Maze& maze, const Player& player) {
    return uprightCylinder(positionOf(maze, player), player.radius, player.height);
}

/// Calls `visit(subject, outline)` for every entity and the start.
template <class Visit>
void forEachOutline(const Level& level, Visit visit) {
    forEachEntity(level,
                  [&](const auto& entity, std::size_t) { visit(subjectOf(entity), outlineOf(level.maze, entity)); });
    visit(Subject{Part::Player}, outlineOf(level.maze, level.player));
}

/// Calls `visit(entity, index, solid)` for the entities that stop bodies and shots. Doors are shut.
template <class Visit>
void forEachSolid(const Level& level, Visit visit) {
    forEachEntity(level, [&]<class Kind>(const Kind& entity, [[maybe_unused]] std::size_t index) {
        if constexpr (Kind::kKind.isSolid) visit(entity, index, solidOf(level.maze, entity));
    });
}

}  // namespace mazewright
