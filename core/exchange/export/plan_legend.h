#pragma once

#include <QString>

#include "core/exchange/plan/plan_painter.h"

namespace mazewright {

/// One line of a plan's legend. The plan's own painter draws the swatch, so the two cannot differ.
struct LegendEntry {
    QString label;
    std::function<void(PlanPainter&)> paint;  ///< Into the maze's one cell.
    Maze maze = {};
};

/// An entry for each kind of thing that the level has.
std::vector<LegendEntry> legendOf(const Level& level);

}  // namespace mazewright
