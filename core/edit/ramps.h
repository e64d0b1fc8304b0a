#pragma once

#include "core/level/cells.h"
#include "core/level/patch.h"

namespace mazewright {

/// How many steps stairs of some height look right with.
int stepsFor(double height);

/// The ramp with its underside and its crest at these heights in the world, wherever it stands.
Ramp spanning(const Maze& maze, Ramp ramp, double bottom, double top);

struct FittedRamp {
    Ramp ramp;
    Patch patch;  ///< Adds it, clears its way, and cuts the opening over it.
};

/// A ramp from the lower of two cells to the edge of the higher one, which may be on another storey, as wide as the
/// cells lie apart sideways. It begins farther back if the player could not climb it otherwise. Between equal floors it
/// is a free ramp over both cells. `look` gives its id and materials, and whether it has steps.
std::optional<FittedRamp> fitRamp(const Level& level, Cell from, Cell to, Ramp look);

/// Takes out the floors, and what stands on them, that the player's head would meet on a ramp.
Patch cutOpening(const Level& level, const Ramp& ramp);

}  // namespace mazewright
