// What the links alone rule out, wherever things are.
#pragma once

#include "core/analysis/reasons/limits.h"
#include "core/rules/wiring.h"

namespace mazewright::analysis {

/// The facts that do not wait for themselves, for a link that leads nowhere, or for the one that is `barred`.
Facts factsThatMayHold(const Wiring& wiring, std::optional<Fact> barred = {});

/// Adds the targets that never appear, and the checkpoints that are missing or never armed.
void narrowByLinks(Limits& limits, const Level& level, const Wiring& wiring);

}  // namespace mazewright::analysis
