#pragma once

#include "core/analysis/floor/floor_mesh.h"

namespace mazewright::analysis {

/// Floor that hangs together, and is free when the same doors are open.
struct Zone {
    std::vector<std::uint32_t> doors;
    std::vector<std::uint32_t> neighbours = {};
    double area = 0;     ///< Square metres of cells' floors on which the centre can be.
    Spot roomiest = {};  ///< The middle of its largest piece.
};

/// A whole mesh as a graph that is small enough to ask again for every state of the doors.
class Zones {
public:
    Zones(const FloorMesh& mesh, const Budget& budget);

    const std::vector<Zone>& all() const { return zones_; }
    std::uint32_t of(Node node) const { return zoneOf_[mesh_.numberOf(node)]; }
    /// The zones that a body walks to from one, with itself.
    std::vector<std::uint32_t> joinedTo(std::uint32_t zone, DoorOpenings doors) const;

private:
    void fill(Node first, const Budget& budget);

    const FloorMesh& mesh_;
    std::vector<Zone> zones_;
    std::vector<std::uint32_t> zoneOf_;
};

}  // namespace mazewright::analysis
