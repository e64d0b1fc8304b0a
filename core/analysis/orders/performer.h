#pragma once

#include "core/analysis/orders/referee.h"
#include "core/analysis/orders/safe_model.h"
#include "core/analysis/solver/solver.h"

namespace mazewright::analysis {

/// Plays a plan in the real simulation, as far as it goes. The referee is the one that made it.
Attempt perform(const Plan& plan, SafeModel& model, const Referee& referee, Situation root);

}  // namespace mazewright::analysis
