#pragma once

#include "core/generate/plot.h"

namespace mazewright {

// These prepare a plot that is part of a level.

/// Empties the plot inside its border, but for the start, targets and exits, whose cells it reserves.
/// Returns what it did to the entities.
Patch clearPlot(Plot& plot);

/// Reserves a gate for each stretch of the border that could be crossed, or breaks one through if there was none.
/// With `wallIn`, the rest of each stretch is closed.
void joinSurroundings(Plot& plot, bool wallIn);

}  // namespace mazewright
