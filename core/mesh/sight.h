#pragma once

#include "core/mesh/columns.h"

namespace mazewright {

/// What an eye may see of a maze, in any direction, among any heights and storeys. It includes some things that are
/// hidden. Beams of sight are followed from cell to cell near the eye; beyond that, nothing stops them.
class Sight {
public:
    /// A bundle of rays within a quarter of the compass. Distances are x plus z, which is linear along rays and edges.
    struct Beam {
        double first = 0;  ///< Directions, from 0 along x to 1 along z.
        double last = 1;
        double low = -1e12;  ///< Metres up for each cell of distance.
        double high = 1e12;
    };

    void forget(const Damage& damage);
    /// Follows beams at least `range` metres. False, with everything in sight, if the eye is within `clearance`
    /// metres of something opaque, as it may then see through that.
    bool look(const Maze& maze, TileHeights& heights, const Opacity& opacity, Vec3 eye, double range, double clearance);
    void seeAll();

    /// The parts of cells near the eye that may show, as surfacesOf() takes them. They are in order.
    const std::vector<Site>& parts() const { return parts_; }
    /// Metres; the highest that one of them is drawn.
    double topOf(const Maze& maze, Site part);
    /// Whether any of those lies in a tile's storey.
    bool hasPartsIn(const Tile& tile, int storey) const;
    /// Whether they are all that may show of a tile.
    bool hasSwept(const Maze& maze, const Tile& tile) const;
    /// Whether more of a tile may show between two heights than parts() holds.
    bool reachesInto(const Maze& maze, const Tile& tile, HeightRange heights) const;

private:
    bool isClearAround(const Maze& maze, double clearance);
    void collect(const Maze& maze, const std::vector<std::pair<Cell, HeightRange>>& crossed);

    Columns columns_;
    Opacity opacity_;  ///< Of the last look, like the next three. An eye that only turns needs no new one.
    Vec3 eye_;
    double range_ = 0;
    double clearance_ = 0;
    bool seesAll_ = true;
    CellRange swept_;
    std::vector<Site> parts_;
    std::set<Cell> chunks_;                     ///< The first cells of those that hold the parts.
    std::array<std::vector<Beam>, 4> escaped_;  ///< By quarter.
};

}  // namespace mazewright
