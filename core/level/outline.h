#pragma once

#include "core/level/solid.h"
#include "core/level/subject.h"

namespace mazewright {

// The room that a thing takes up for pointing at it and marking it, whether or not it is solid.

inline Solid uprightCylinder(Vec2 at, double radius, double bottom, double top) {
    return {.centre = at, .halfSize = {radius, radius}, .bottom = bottom, .top = top, .round = true};
}

inline Solid outlineOf(const Maze& /*maze*/, const Player& player) {
    return uprightCylinder(player.at, player.radius, 0, player.height);
}
inline Solid outlineOf(const Maze& /*maze*/, const Target& target) {
    return uprightCylinder(target.at, target.radius, target.elevation - target.radius,
                           target.elevation + target.radius);
}
inline Solid outlineOf(const Maze& /*maze*/, const Exit& exit) {
    return uprightCylinder(exit.at, exit.radius, 0, exit.radius / 4);
}
inline Solid outlineOf(const Maze& maze, const Door& door) { return solidOf(maze, door); }
inline Solid outlineOf(const Maze& /*maze*/, const Box& box) { return solidOf(box); }
inline Solid outlineOf(const Maze& /*maze*/, const Sprite& sprite) {
    return uprightCylinder(sprite.at, std::max(sprite.radius, sprite.height / 5), 0, sprite.height);
}

/// Calls `visit(subject, outline)` for every entity and the start.
template <class Visit>
void forEachOutline(const Level& level, Visit visit) {
    forEachEntity(level,
                  [&](const auto& entity, std::size_t) { visit(subjectOf(entity), outlineOf(level.maze, entity)); });
    visit(Subject{Part::Player}, outlineOf(level.maze, level.player));
}

}  // namespace mazewright
