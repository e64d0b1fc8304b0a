#pragma once

#include "core/level/outline.h"

namespace mazewright {

/// The maze, and whatever stands or patrols outside it.
inline Area extentOf(const Level& level) {
    Area extent = level.maze.area();
    const auto include = [&](const Area& area) {
        extent = {Area::between(extent.min, area.min).min, Area::between(extent.max, area.max).max};
    };
    forEachOutline(level, [&](const Subject& /*subject*/, const Solid& outline) { include(outline.bounds()); });
    for (const Target& target : *level.targets) {
        for (const Vec2 place : target.patrol.path) include(Area{place, place}.grown(target.radius));
    }
    return extent;
}

}  // namespace mazewright
