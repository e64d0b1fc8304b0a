#include "core/reuse/copy_sites.h"

#include "core/edit/regions.h"

namespace mazewright {

CopyNeighbours::CopyNeighbours(const GroupTree& tree) : tree_(tree), near_(tree.level().groups->size()) {
    std::vector<std::pair<CellRange, const Group*>> westToEast;
    for (const Group& group : *tree.level().groups) {
        if (group.hasCells() && !tree.copies().empty()) westToEast.emplace_back(regionOf(maze(), group), &group);
    }
    std::ranges::stable_sort(westToEast, {}, [](const auto& each) { return each.first.first.column; });
    for (auto first = westToEast.begin(); first != westToEast.end(); ++first) {
        const auto& [cells, one] = *first;
        for (auto next = first + 1; next != westToEast.end() && next->first.first.column <= cells.last.column + 1;
             ++next) {
            const Group* other = next->second;
            if (next->first.first.row > cells.last.row + 1 || next->first.last.row < cells.first.row - 1) continue;
            if (!overlap(maze(), *one, *other, 1) || tree.holds(*one, other->serial) || tree.holds(*other, one->serial))
                continue;
            near_[tree.indexOf(*one)].push_back(other);
            near_[tree.indexOf(*other)].push_back(one);
        }
    }
}

Claim CopyNeighbours::claimOf(const Group& copy, Site site) const {
    if (!maze().contains(site)) return Claim::Covered;
    Claim claim = isOnBorder(site, allCellsOf(maze())) ? Claim::Shared : Claim::Own;
    for (const Group* other : of(copy)) {
        if (!hasSite(maze(), *other, site)) continue;
        if (!isOnBorder(site, regionOf(maze(), copy)) || !isOnBorder(site, regionOf(maze(), *other)))
            return Claim::Covered;
        claim = Claim::Shared;
    }
    return claim;
}

MarkTurner::MarkTurner(const Maze& maze) { sample_.legend = maze.legend; }

Mark MarkTurner::turned(Layer layer, Mark mark, const Motion& motion) {
    if (layer == Layer::Floor || !sample_.legend.contains(mark) || (motion.turn == 0 && !motion.mirrored)) return mark;
    const auto [known, isNew] = known_.emplace(std::tuple(layer, mark, motion.turn, motion.mirrored), mark);
    if (!isNew) return known->second;
    // A stamp knows how styles turn, so one cell with just this mark is stamped.
    constexpr CellRange kMiddle{{1, 1}, {1, 1}};
    const Motion onTheSpot = motionOfCells(kMiddle, kMiddle, motion.turn, motion.mirrored);
    const Site site{layer, 1, 1};
    sample_.reset(3, 3);
    sample_.set(site, mark);
    stampRegion(sample_, Maze(sample_), kMiddle, onTheSpot);
    return known->second = sample_.at(onTheSpot.site(site));
}

Mark MarkTurner::withFaceOf(Mark mark, Mark other, std::size_t side) {
    Style style = sample_.styleOf(mark);
    if (style.faces.at(side) || !sample_.styleOf(other).faces.at(side)) return mark;
    style.faces.at(side) = sample_.styleOf(other).faces.at(side);
    const Mark joined = markForStyle(sample_, style, other);
    return sample_.styleOf(joined) == style ? joined : mark;
}

bool MarkTurner::areAlike(Layer layer, Mark one, Mark other) const {
    return one == other || (layer != Layer::Floor && legend().contains(one) && legend().contains(other) &&
                            legend().at(one) == legend().at(other));
}

std::optional<Site> differingSite(const CopyNeighbours& oneAmong, const Group& one, const CopyNeighbours& otherAmong,
                                  const Group& other, bool borders) {
    if (!one.hasCells()) return std::nullopt;
    const Motion motion = cellMotionBetween(oneAmong.maze(), one, otherAmong.maze(), other);
    const CellRange whole = regionOf(oneAmong.maze(), one);
    MarkTurner turner(otherAmong.maze());
    std::optional<Site> found;
    for (const CellRange& cells : regionsOf(oneAmong.maze(), one)) {
        forEachSiteOf(cells, [&](Site site) {
            if (found || (!borders && isOnBorder(site, whole))) return;
            const Site twin = motion.site(site);
            const Mark wanted = turner.turned(site.layer, oneAmong.maze().at(site), motion);
            if (!turner.areAlike(site.layer, wanted, otherAmong.maze().at(twin)) &&
                oneAmong.claimOf(one, site) == Claim::Own && otherAmong.claimOf(other, twin) == Claim::Own)
                found = twin;
        });
    }
    return found;
}

}  // namespace mazewright
