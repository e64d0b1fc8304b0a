#pragma once

#include <map>

#include "core/analysis/floor/reach.h"
#include "core/analysis/reasons/prospect.h"
#include "core/analysis/solver/ballistics.h"

namespace mazewright::analysis {

/// Rules shots out in a level without relief. Every doubt counts for the shot, so what it rules out cannot happen in
/// play.
class Enclosures {
public:
    explicit Enclosures(const Survey& generous);

    /// Of all the shots from a reach on the generous floor, with its doors as they are.
    Obstruction obstructionOf(const Target& target, const Weapon& weapon, const Reach& reach);

private:
    /// One target under fire from one weapon. The reasons are about the places that a shot's centre can get to.
    struct Siege {
        const Target& target;
        const Reach& reach;
        std::vector<Vec2> track;
        double clearance = 0;  ///< Metres that the centre keeps from every solid. The rest of a shot may be in one.
        double size = 0;       ///< Metres from the target's centre within which it hits, whatever is between them.

        /// Within so many metres of the target's centre, a hit takes some air.
        double bulk() const { return size - clearance; }
    };

    /// A layer of air, between two heights above the ground, with the solids that close it from side to side.
    struct Layer {
        double low = 0;
        double high = 0;
        bool needsLid = true;  ///< Otherwise no shot above it gets to the target.
    };

    const FloorMesh& airOf(double low, double high, double clearance);
    std::vector<Node> airAround(const Siege& siege, const FloorMesh& air, double metres) const;
    bool isSolidAround(const Siege& siege, double one, double other, double metres);
    bool isHiddenBeyond(const Siege& siege, double height);
    std::vector<Layer> layersAround(const Siege& siege, double highest) const;
    bool isSealed(const Siege& siege, const Layer& layer);
    bool holdsEye(const FloorMesh& air, Node node, const Reach& reach) const;
    Obstruction enclosureOf(const Siege& siege, double highest);

    const Survey& survey_;
    double highestEye_;
    double eyeClearance_;
    std::map<std::array<double, 3>, FloorMesh> air_;  ///< By layer and radius.
};

}  // namespace mazewright::analysis
