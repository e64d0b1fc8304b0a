#pragma once

#include <map>

#include "core/analysis/floor/reach.h"
#include "core/analysis/solver/ballistics.h"

namespace mazewright::analysis {

/// Why no shot can hit a target. The later reasons say more.
enum class Obstruction { None, Unarmed, TooFar, TooHigh, Enclosed, Buried };

/// Rules shots out. Every doubt counts for the shot, so what it rules out cannot happen in play.
class Enclosures {
public:
    explicit Enclosures(const Survey& generous) : survey_(generous) {}

    /// Of all the shots from a reach on the generous floor, with its doors as they are.
    Obstruction obstructionOf(const Target& target, const Weapon& weapon, const Reach& reach);

private:
    /// A layer of air, with the solids that close it from side to side.
    struct Layer {
        double low = 0;
        double high = 0;
        bool needsLid = true;  ///< Otherwise no shot gets above it.
    };

    const FloorMesh& airOf(double low, double high, const Weapon& weapon);
    std::vector<Node> airAround(const Target& target, const Weapon& weapon, const FloorMesh& air,
                                const Reach& reach) const;
    std::vector<Layer> layersAround(const Target& target, const Weapon& weapon, double highest) const;
    bool isSealed(const Target& target, const Weapon& weapon, const Layer& layer, const Reach& reach);
    bool holdsEye(const FloorMesh& air, Node node, const Reach& reach) const;

    const Survey& survey_;
    std::map<std::array<double, 3>, FloorMesh> air_;  ///< By layer and radius.
};

}  // namespace mazewright::analysis
