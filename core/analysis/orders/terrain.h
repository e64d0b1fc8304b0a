#pragma once

#include "core/analysis/orders/lookout.h"

namespace mazewright::analysis {

/// All the floor that a body could ever stand on, and a little more, as patches with the moves between them.
class Terrain {
public:
    virtual ~Terrain() = default;

    /// Of a body that stands.
    virtual std::optional<std::uint32_t> patchAt(Vec3 feet) = 0;
    /// Calls `visit(patch, feet)` for enough points to find all the air round each patch.
    virtual void forEachSample(const std::function<void(std::uint32_t, Vec3)>& visit) const = 0;
    /// Metres that a walk covers at the least from where a switch is worked to within some metres of a place. It takes
    /// no teleporter.
    virtual double leastWalk(const Lookout& /*from*/, Vec2 /*to*/, double /*within*/) const { return 0; }

    Patchwork patches;
    std::vector<std::set<std::pair<std::uint32_t, Numbers>>>
        posts;                                          ///< By deed: patches, with the gates that must be free.
    std::vector<std::optional<std::uint32_t>> entries;  ///< The patch of each point at which a body was put down.
};

struct TerrainJob {
    const CollisionWorld& world;
    const Puzzle& puzzle;
    const std::vector<Lookout>& lookouts;
    std::vector<Vec3> entries;
    const Budget& budget;
};

std::unique_ptr<Terrain> flatTerrain(const TerrainJob& job);
std::unique_ptr<Terrain> reliefTerrain(const TerrainJob& job);

}  // namespace mazewright::analysis
