#pragma once

#include "core/base/budget.h"
#include "core/level/level.h"

namespace mazewright {

/// Floor on which an enemy at its post sees a player who stands there, with the doors as they are at the start.
struct SightStrip {
    Area area;
    double height = 0;         ///< Metres; of that floor.
    bool isUnderFire = false;  ///< It is in range too.
};

/// Metres. A chaser sees any distance, but is followed no farther.
constexpr double kFarthestSight = 40;

/// The floor of one storey, with the tops that a player may stand on. Nothing when the budget runs out.
std::vector<SightStrip> sightOfEnemy(const Level& level, const Target& enemy, int storey, const Budget& budget);

}  // namespace mazewright
