#pragma once

#include "core/analysis/floor/leaps.h"
#include "core/analysis/floor/relief.h"
#include "core/sim/simulation.h"

namespace mazewright::analysis {

/// Whether the level's mover can get the body to move at all.
bool canMove(const Level& level);

/// The floor for a level's player, with the start on it. What it is given must outlive it.
struct Survey {
    Survey(const CollisionWorld& collisions, Fit fit, const Budget& allowed, WallTops tops = WallTops::Left,
           std::vector<Blocker> discs = {});
    Survey(const Survey&) = delete;  // The zones point to the mesh.
    Survey& operator=(const Survey&) = delete;
    ~Survey() = default;

    /// Of a body that stands at a spot: on its deck, or on a step there.
    Vec3 feetAt(const Spot& spot, DoorOpenings doors) const;

    /// Where a body that stands is on the mesh. With relief it may be a little off it, on its overhang.
    std::optional<Spot> locate(Vec3 feet, DoorOpenings doors) const;

    const CollisionWorld& world;
    const Level& level;
    const Budget& budget;
    HeightRange relief;
    State start;
    Vec3 home;  ///< Where the body comes to rest from the start.
    bool moves;
    FloorMesh mesh;
    Zones zones;
    std::optional<Leaps> leaps;  ///< With relief.
    std::multimap<std::uint32_t, std::uint32_t>
        teleports;                  ///< From the zone at the centre of one to that of its landing.
    std::optional<Spot> startSpot;  ///< Nothing when the body fits nowhere near the start, or falls out of the level.
};

}  // namespace mazewright::analysis
