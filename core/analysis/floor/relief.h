#pragma once

#include "core/level/ground.h"
#include "core/level/level.h"

namespace mazewright::analysis {

/// Metres; how high the level's mover jumps.
inline double jumpOf(const Player& player) { return player.mover == Mover::Walk ? player.jump : 0; }

/// Metres; the highest top that it gets onto from level ground.
inline double liftOf(const Player& player) { return std::max(player.step, jumpOf(player)); }

/// Whether the body can ever stand anywhere but on one level floor.
bool hasRelief(const Level& level);

/// Heights between which lies everything that a body stands on or a shot bounces up from. For a level without relief
/// that is its floor.
HeightRange reliefOf(const Level& level);

/// Metres a second that the mover never passes.
double topSpeedOf(const Level& level);

/// Seconds for which a jump, or with `jump` at 0 a fall, stays at least `rise` above its start. Below 0 if it never
/// does.
double airTime(double gravity, double jump, double rise);

}  // namespace mazewright::analysis
