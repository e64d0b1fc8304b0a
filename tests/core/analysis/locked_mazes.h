// Large mazes with locks, all of which can be won.
#pragma once

#include "core/level/level.h"

namespace mazewright::test {

struct Locking {
    int side = 32;  ///< Cells.
    int doors = 8;
    int colors = 8;  ///< Each has one key, unless keys are used up: then each door has its own.
    int levers = 0;  ///< Each opens one more door.
    bool usesKeys = false;
    std::uint64_t seed = 1;
};

/// A perfect maze with doors all over it. Each key lies somewhere before the first door that asks for it.
Level lockedMaze(const Locking& locking);

/// A hall with a row of cells behind doors that use up their keys. The last cell holds the exit, and with `isRefunded`
/// each of the others a key.
Level lockedHall(int doors, int keysInHall, bool isRefunded);

/// A corridor in which each target opens the door to the next.
Level doorChain(int doors);

}  // namespace mazewright::test
