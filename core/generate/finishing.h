#pragma once

#include <functional>

#include "core/generate/plot.h"

namespace mazewright {

/// Opens walls until the options' share of the dead ends is gone.
void braid(Plot& plot);

/// Puts the start in a cell, looking along a way out of it, and an exit in the cell with the longest walk from there.
/// Cells that pass `isGood` are preferred. It does nothing in a plot that is only part of a level.
void placeStartAndExit(Plot& plot, Cell start, const std::function<bool(Cell)>& isGood);

void placeStart(Plot& plot, Cell start);
void placeExit(Plot& plot, Cell cell);
Cell farthestFrom(const Plot& plot, Cell start, const std::function<bool(Cell)>& isGood);

/// Locks as many ways as the options ask for keys, and one more for a switch. Keys are not used up and no door shuts,
/// so no player can get stuck.
Result<void> placeLocks(Plot& plot, Cell start, Cell exit, const std::function<bool(Cell)>& isRoom);

/// A target that fits in a cell, below the tops of the walls.
Target targetIn(const Plot& plot, Cell cell);
/// Adds as many as the options ask for. It reserves free cells for them at random, first among those that pass
/// `isGood`, and fails when there are too few.
Result<void> placeTargets(Plot& plot, const std::function<bool(Cell)>& isGood,
                          const std::function<Target(Plot&, Cell)>& makeTarget = targetIn);

}  // namespace mazewright
