#pragma once

#include <map>

#include "core/analysis/floor/reach.h"
#include "core/analysis/problem.h"

namespace mazewright::analysis {

/// The single walls and blocks that stand between the floor in reach and a zone beyond it.
class Breaches {
public:
    explicit Breaches(const Reach& reach);

    /// Removes the one nearest to a place in a zone, if there is one.
    std::optional<QuickFix> fixFor(std::uint32_t zone, Vec2 place) const;

private:
    void trySite(Site site, Cell one, Cell other);

    const Reach& reach_;
    std::map<std::uint32_t, std::vector<Site>> byZone_;
};

}  // namespace mazewright::analysis
