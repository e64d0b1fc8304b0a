#pragma once

#include "core/level/level.h"

namespace mazewright::analysis {

/// Why no shot can hit a target. The later reasons say more.
enum class Obstruction { None, Unarmed, TooFar, TooHigh, Enclosed, Buried, Absent };

/// The most that a player could do while some doors are open. Every doubt counts for the player.
class Prospect {
public:
    virtual ~Prospect() = default;

    virtual bool mayEnter(const Exit& exit) = 0;
    virtual Obstruction obstructionOf(const Target& target, const Weapon& weapon) = 0;
};

}  // namespace mazewright::analysis
