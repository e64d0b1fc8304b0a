#pragma once

#include "core/analysis/analysis.h"
#include "core/exchange/plan/plan_painter.h"
#include "editor/checks/shot_coverage.h"
#include "editor/draw/draw_list.h"

namespace mazewright {

// What the checks have found, on the plan and in 3D.

void paintRoute(PlanPainter& plan, const std::vector<Vec3>& route);
void addRoute(DrawList& draws, const std::vector<Vec3>& route);

/// `chosen` stands out. Of the others, mere information gets no mark.
void paintProblems(PlanPainter& plan, const std::vector<Problem>& problems, std::optional<std::size_t> chosen);

void paintCoverage(PlanPainter& plan, const ShotCoverage& shots);
void addCoverage(DrawList& draws, const ShotCoverage& shots);

}  // namespace mazewright
