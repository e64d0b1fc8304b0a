#pragma once

#include "core/analysis/floor/survey.h"

namespace mazewright::analysis {

/// Seconds for which a dodge, or the finding that none is needed, holds.
constexpr double kDodgeSeconds = 0.1;

/// Plays the next moments in the simulation, with a walker who goes on along a heading or, without one, stands. If
/// that costs health, and a step aside costs less, this is the first part of that step. It keeps to harmless floor
/// within the open `gates`.
std::optional<RunStep> findDodge(const Survey& survey, const State& state, std::optional<double> heading,
                                 DoorOpenings gates);

/// The first part of a step back from the slower chasers that are about to have a walker in range. It goes where it
/// will be farthest from them.
std::optional<RunStep> findRetreat(const Survey& survey, const State& state, DoorOpenings gates);

}  // namespace mazewright::analysis
