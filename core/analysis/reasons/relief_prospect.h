#pragma once

#include "core/analysis/reasons/prospect.h"
#include "core/analysis/reasons/roaming.h"

namespace mazewright::analysis {

/// For a level in which the body changes its height.
class ReliefProspect : public Prospect {
public:
    /// Cells, counted on each storey. Beyond this the grids would take too much memory.
    static constexpr int kMostCells = 200'000;

    ReliefProspect(const CollisionWorld& world, const Footing& start, const std::vector<double>& doors,
                   const Budget& budget);

    bool mayEnter(const Exit& exit) override;
    Obstruction obstructionOf(const Target& target, const Weapon& weapon) override;

private:
    Obstruction enclosureOf(const Target& target, double size, double highest);

    const Level& level_;
    const Budget& budget_;
    double lowest_;  ///< No shot bounces up from below this height.
    ShaftGrid room_;
    Roaming body_;
    ShaftGrid air_;
};

}  // namespace mazewright::analysis
