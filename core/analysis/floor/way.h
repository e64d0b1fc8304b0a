#pragma once

#include "core/analysis/floor/floor_mesh.h"

namespace mazewright::analysis {

/// A move between two places of a mesh that no walk on it joins: a drop, a jump, or a step across a corner.
struct Leap {
    Spot from;
    Spot to;
    bool jumps = false;                     ///< Whenever the next stride would meet something or pass an edge.
    std::vector<std::uint32_t> doors = {};  ///< That must be open.
    std::vector<Vec2> bends = {};           ///< Of a walker who steers round a corner in the air.
};

/// A route to one of some goals.
struct Way {
    std::size_t goal = 0;
    std::vector<Vec2> points;
    std::map<std::size_t, Leap> leaps =
        {};  ///< By the point at which they start. Their bends and ends are the next points.
};

/// How a way to a destination goes on from some place.
struct WayBack {
    double length = 0;
    Vec2 next;  ///< The first corner on the way.
};

inline double lengthAlong(const std::vector<Vec2>& points) {
    double whole = 0;
    for (std::size_t end = 1; end < points.size(); ++end) whole += distance(points[end - 1], points[end]);
    return whole;
}

}  // namespace mazewright::analysis
