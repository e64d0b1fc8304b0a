// Harmful floor, as a route sees it.
#pragma once

#include "core/level/level.h"

namespace mazewright::analysis {

/// The share of the player's full health that the floor takes for each metre, at about the mover's usual speed.
double harmAt(const Level& level, Vec3 feet);
/// The same for a whole line.
double harmAlong(const Level& level, const std::vector<Vec3>& line);

/// Metres that a route keeps from harmful floor where it can, as no mover follows it exactly.
double berthOf(const Level& level);
/// Whether the floor of any cell within so many metres is harmful, at whatever height that is on the feet's storey.
bool isNearHarm(const Level& level, Vec3 feet, double metres);

}  // namespace mazewright::analysis
