#pragma once

#include <functional>

#include "core/base/result.h"
#include "core/sim/simulation.h"

namespace mazewright {

/// Fails when a run was made for another tick rate, or takes up a weapon that the player can never carry.
Result<void> checkRun(const Level& level, const Run& run);

/// Sees the state after a tick, with that tick's input and events.
using TickWatcher = std::function<void(const State&, const Input&, const std::vector<Event>&)>;

/// Plays a run from its start to its last tick.
State playRun(const CollisionWorld& world, const Run& run, const TickWatcher& watch = {});

/// False if the run says where it ended, and its replay came to rest at `end`, elsewhere.
bool endsAsRecorded(const Run& run, const State& end);

}  // namespace mazewright
