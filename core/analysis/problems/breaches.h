#pragma once

#include <map>

#include "core/analysis/floor/reach.h"
#include "core/analysis/problem.h"

namespace mazewright::analysis {

/// The single walls, blocks and steps that stand between the floor in reach and a zone beyond it.
class Breaches {
public:
    explicit Breaches(const Reach& reach);

    /// Removes the wall or block nearest to a place in a zone, or else builds stairs up its lowest step.
    std::optional<QuickFix> fixFor(std::uint32_t zone, Vec2 place) const;

    /// Two cells side by side with nothing but height between them. The first is in reach.
    struct Step {
        Cell from;
        Cell to;
        double rise = 0;  ///< Metres.
    };

    /// The lowest that leads up into any of some zones.
    std::optional<Step> stepInto(const std::vector<std::uint32_t>& zones) const;

private:
    /// On the floors of two cells, if just one is in reach. That one is first.
    std::optional<std::array<Spot, 2>> spotsAcross(Cell one, Cell other) const;
    void tryStep(Cell one, Cell other);
    void trySite(Site site, Cell one, Cell other);

    const Reach& reach_;
    std::map<std::uint32_t, std::vector<Site>> byZone_;
    std::map<std::uint32_t, Step> lowestSteps_;
};

}  // namespace mazewright::analysis
