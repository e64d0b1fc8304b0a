#pragma once

#include "core/base/budget.h"
#include "core/level/level.h"

namespace mazewright {

enum class RouteOutcome { Found, StartBlocked, EndBlocked, NoWay, OutOfTime };

struct Route {
    RouteOutcome outcome = RouteOutcome::NoWay;
    std::vector<Vec2> points = {};  ///< From the start to the end; empty unless it was found.
    double length = 0;              ///< Metres.
};

/// The shortest walk for the player's body, at any angle, with the doors shut.
Route findRoute(const Level& level, Vec2 from, Vec2 to, const Budget& budget);

}  // namespace mazewright
