#pragma once

#include "core/base/random.h"
#include "core/level/level.h"
#include "core/sim/run.h"

namespace mazewright::test {

struct Combat {
    Level level;
    Run witness;  ///< It wins the level in its last tick.
};

/// A maze, or some rooms, with up to ten enemies: shooters, chasers, patrols and waves. Most have harmful floor, health
/// and a locked door, and some have height or a race.
///
/// It can be won because it has been. A plain bot, which shares no code with the solver, has played it from cell to
/// cell with more health than it could lose. The health, and in some levels the ammo and the time, are then cut to
/// `slack` times what that bot needed. None of them changes what its inputs do.
Combat combatLevel(Random& random, double slack = 1.1);

}  // namespace mazewright::test
