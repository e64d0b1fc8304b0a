#pragma once

#include "core/base/budget.h"
#include "core/level/level.h"

namespace mazewright {

enum class RouteOutcome { Found, StartBlocked, EndBlocked, NoWay, OutOfTime };

struct RouteEnd {
    Vec2 at;
    int storey = 0;  ///< Which the level must have.
};

struct Route {
    RouteOutcome outcome = RouteOutcome::NoWay;
    std::vector<Vec2> points = {};     ///< From the start to the end; empty unless it was found.
    double length = 0;                 ///< Metres, on the plan.
    std::vector<double> heights = {};  ///< Of the feet at each point.
};

/// The shortest walk for the player's body, at any angle, with the doors shut. It may drop and jump.
Route findRoute(const Level& level, const RouteEnd& from, const RouteEnd& to, const Budget& budget);

}  // namespace mazewright
