#pragma once

#include <QPointF>

#include "core/base/vector.h"

namespace mazewright::maps {

/// Where the maze lies on a map.
struct Frame {
    double cell = 1;      ///< In the map's unit.
    QPointF corner = {};  ///< The maze's top left, in cells from the map's origin.

    /// In cells from the maze's corner.
    Vec2 cellsOf(QPointF place) const { return {place.x() / cell - corner.x(), place.y() / cell - corner.y()}; }
};

/// To a micrometre or a millionth of a degree, so that the level file has numbers as people would type them.
inline double rounded(double number) { return std::round(number * 1e6) / 1e6; }
inline Vec2 rounded(Vec2 place) { return {rounded(place.x), rounded(place.z)}; }

}  // namespace mazewright::maps
