#pragma once

#include "core/level/outline.h"

namespace mazewright {

/// The maze, and whatever stands or patrols outside it.
inline Area extentOf(const Level& level) {
    Area extent = level.maze.area();
    forEachOutline(level, std::nullopt,
                   [&](const Subject&, const Solid& outline) { extent = extent.joined(outline.bounds()); });
    for (const Target& target : *level.targets) extent = extent.joined(patrolledArea(target));
    return extent;
}

}  // namespace mazewright
