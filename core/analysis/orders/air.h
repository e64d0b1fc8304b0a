#pragma once

#include <set>

#include "core/analysis/orders/puzzle.h"
#include "core/analysis/reasons/shaft_grid.h"

namespace mazewright::analysis {

/// The air of a level as regions, which doors that reach from floor to lid part from each other. It errs on the side of
/// the shot.
class Air {
public:
    /// What it is given must outlive it.
    Air(const CollisionWorld& world, const Budget& budget);

    /// Whether anything could keep a shot from flying over everything.
    static bool hasLids(const Level& level);

    /// Those within some metres of a point.
    Numbers regionsAt(Vec3 point, double metres);
    /// By region: whether a shot gets there from one of the given ones.
    std::vector<bool> reachedFrom(Numbers regions, const std::vector<bool>& openDoors) const;

private:
    struct Region {
        Numbers doors;
        std::set<std::uint32_t> neighbours = {};
    };

    void fill(std::uint32_t first);

    const Maze& maze_;
    const Budget& budget_;
    ShaftGrid grid_;
    Numbers regionOf_;                ///< By shaft.
    std::vector<Numbers> doors_;      ///< The same.
    std::vector<Region> regions_{1};  ///< The first is all that lies round the maze.
};

}  // namespace mazewright::analysis
