#pragma once

#include "core/analysis/analysis.h"
#include "core/exchange/plan/plan_painter.h"
#include "editor/checks/shot_coverage.h"
#include "editor/draw/draw_list.h"

namespace mazewright {

// What the checks have found, on the plan and in 3D.

/// The way to win. Without one, the walk to the exit, unless a door could be in its way.
void paintWay(PlanPainter& plan, const Analysis& findings, const Level& level);
void paintSteps(PlanPainter& plan, const std::vector<WayStep>& steps);
void addWay(DrawList& draws, const Analysis& findings, const Level& level);

/// Shades the floor on which a player ends up stuck.
void paintTrap(PlanPainter& plan, const Trap& trap, const Maze& maze);
void addTrap(DrawList& draws, const Trap& trap);

/// `chosen` stands out. Of the others, mere information gets no mark.
void paintProblems(PlanPainter& plan, const std::vector<Problem>& problems, std::optional<std::size_t> chosen);

void paintCoverage(PlanPainter& plan, const ShotCoverage& shots);
void addCoverage(DrawList& draws, const ShotCoverage& shots);

}  // namespace mazewright
