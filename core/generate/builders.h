#pragma once

#include "core/generate/plot.h"

namespace mazewright {

// A builder may return early, with the plot unfinished, once a stop is requested.

Result<void> buildBacktracker(Plot& plot);
Result<void> buildPrim(Plot& plot);
Result<void> buildWilson(Plot& plot);
Result<void> buildDivision(Plot& plot);
Result<void> buildRooms(Plot& plot);
Result<void> buildDungeon(Plot& plot);
Result<void> buildCity(Plot& plot);
Result<void> buildRange(Plot& plot);
Result<void> buildTower(Plot& plot);

/// Opens a winding way from one cell to every other of a plot whose cells are all walled in.
void carveByBacktracking(Plot& plot, Cell first);

}  // namespace mazewright
