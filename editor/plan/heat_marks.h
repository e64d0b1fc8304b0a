#pragma once

#include "core/analysis/heat_map.h"
#include "core/exchange/plan/plan_painter.h"

namespace mazewright {

/// The floor of the storey in view, the brighter the more time was spent on it.
void paintHeat(PlanPainter& plan, const HeatMap& map);
/// A cross where a run was lost, and a ring where one was given up.
void paintRunEnds(PlanPainter& plan, const HeatMap& map);

}  // namespace mazewright
