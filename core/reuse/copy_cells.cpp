#include "core/reuse/copy_cells.h"

#include "core/edit/regions.h"

namespace mazewright {
namespace {

/// Compares row by row, so that rows which the two mazes share cost nothing.
std::vector<Site> changedSitesOf(const Maze& before, const Maze& now, const Group& group) {
    std::vector<Site> sites;
    for (const CellRange& cells : regionsOf(now, group)) {
        const int storey = cells.first.storey;
        for (const Layer layer : kAllLayers) {
            const int lastColumn = cells.last.column + (layer == Layer::WestEdge ? 1 : 0);
            for (int row = cells.first.row; row <= cells.last.row + (layer == Layer::NorthEdge ? 1 : 0); ++row) {
                if (&before.marks(layer, row, storey) == &now.marks(layer, row, storey)) continue;
                for (Site site{layer, cells.first.column, row, storey}; site.column <= lastColumn; ++site.column) {
                    if (before.at(site) != now.at(site)) sites.push_back(site);
                }
            }
        }
    }
    return sites;
}

/// Writes marks from one copy into another.
class CopyCanvas {
public:
    explicit CopyCanvas(const CopyNeighbours& among) : among_(among), maze_(among.maze()), turner_(maze_) {}

    const Maze& maze() const { return maze_; }
    Site twinOf(const Group& from, Site site, const Group& to) const {
        return cellMotionBetween(maze_, from, maze_, to).site(site);
    }
    Mark turned(const Group& from, Site site, Mark mark, const Group& to) {
        return turner_.turned(site.layer, mark, motionBetween(from, to));
    }
    /// A shared wall may be another's, so it is neither taken down nor, unless `repaints`, changed.
    void put(const Group& copy, Site site, Mark mark, bool repaints) {
        const Claim claim = among_.claimOf(copy, site);
        const bool adds = mark != kOpen && (repaints || maze_.at(site) == kOpen);
        if (claim == Claim::Own) maze_.set(site, mark);
        if (claim != Claim::Shared || !adds) return;
        // The face that looks into the neighbour is the neighbour's.
        const Cell first = regionOf(maze_, copy).first;
        const std::size_t outward =
            site.layer == Layer::NorthEdge ? (site.row == first.row ? 0 : 2) : (site.column == first.column ? 3 : 1);
        maze_.set(site, turner_.withFaceOf(mark, maze_.at(site), outward));
    }
    void open(Site site) { maze_.set(site, kOpen); }
    Patch patch() {
        maze_.legend = turner_.legend();
        return patchBetween(among_.maze(), maze_);
    }

private:
    const CopyNeighbours& among_;
    Maze maze_;
    MarkTurner turner_;
};

class CellFollower {
public:
    CellFollower(const CopyNeighbours& before, const CopyNeighbours& now, const std::vector<const Group*>& copies)
        : before_(before), now_(now), canvas_(now) {
        for (const Group* group : copies) copies_.push_back({group});
    }

    Patch follow() {
        for (Copy& copy : copies_) survey(copy);
        for (const auto& [local, source] : drawn_) draw(*source.first, source.second);
        for (const Copy& copy : copies_) {
            for (const Site site : copy.unsettled) settle(copy, site);
        }
        return canvas_.patch();
    }

private:
    struct Copy {
        const Group* group = nullptr;
        bool isNew = false;
        std::set<Site> unsettled = {};  ///< Sites that may not be as the prefab has them.
    };

    void survey(Copy& copy) {
        const Group& group = *copy.group;
        const Group* former = before_.tree().find(group.serial);
        copy.isNew = former == nullptr || former->prefab != group.prefab || !haveSameSize(*former, group);
        if (!copy.isNew && haveSameFrame(before_.maze(), *former, now_.maze(), group)) {
            for (const Site site : changedSitesOf(before_.maze(), now_.maze(), group)) sortChange(copy, site);
            return noteUncovered(copy, *former);
        }
        // It may have brought along walls that were not its own, and lost some where it landed.
        const CellRange whole = regionOf(now_.maze(), group);
        const Motion back = copy.isNew ? Motion{} : cellMotionBetween(now_.maze(), group, before_.maze(), *former);
        for (const CellRange& cells : regionsOf(now_.maze(), group)) {
            forEachSiteOf(cells, [&](Site site) {
                const bool wasOwn =
                    copy.isNew ? !isOnBorder(site, whole) : before_.claimOf(*former, back.site(site)) == Claim::Own;
                if (!wasOwn || now_.claimOf(group, site) == Claim::Shared) copy.unsettled.insert(site);
            });
        }
    }

    /// What lay under another group was lost, even where it is as open now as that one was.
    void noteUncovered(Copy& copy, const Group& former) {
        const auto covered = [&](const Group* other) { return overlap(before_.maze(), former, *other); };
        if (std::ranges::none_of(before_.of(former), covered)) return;
        for (const CellRange& cells : regionsOf(now_.maze(), *copy.group)) {
            forEachSiteOf(cells, [&](Site site) {
                if (before_.claimOf(former, site) == Claim::Covered) copy.unsettled.insert(site);
            });
        }
    }

    void sortChange(Copy& copy, Site site) {
        const Group& group = *copy.group;
        const auto disturbs = [&](const std::pair<const Maze*, const Group*>& mover) {
            const Serial serial = mover.second->serial;
            return hasSite(*mover.first, *mover.second, site) && !now_.tree().holds(group, serial) &&
                   !before_.tree().holds(group, serial);
        };
        if (std::ranges::any_of(movers(), disturbs)) {
            copy.unsettled.insert(site);
        } else if (now_.claimOf(group, site) != Claim::Covered) {
            drawn_[canvas_.twinOf(group, site, *copies_.front().group)] = {&group, site};
        }
    }

    /// The groups that came, went or moved, where they were and where they are.
    const std::vector<std::pair<const Maze*, const Group*>>& movers() {
        if (movers_) return *movers_;
        movers_.emplace();
        for (const auto& [here, there] : {std::pair{&before_, &now_}, {&now_, &before_}}) {
            for (const Group& group : *here->tree().level().groups) {
                const Group* other = there->tree().find(group.serial);
                if (group.hasCells() &&
                    (other == nullptr || !haveSameFrame(here->maze(), group, there->maze(), *other)))
                    movers_->emplace_back(&here->maze(), &group);
            }
        }
        return *movers_;
    }

    void draw(const Group& source, Site site) {
        const Mark mark = now_.maze().at(site);
        for (Copy& copy : copies_) {
            const Site twin = canvas_.twinOf(source, site, *copy.group);
            canvas_.put(*copy.group, twin, canvas_.turned(source, site, mark, *copy.group), true);
            const bool isBetweenCopies =
                now_.claimOf(*copy.group, twin) == Claim::Shared && !isOnBorder(twin, allCellsOf(now_.maze()));
            if (mark == kOpen && isBetweenCopies && !isWantedByNeighbour(*copy.group, twin)) canvas_.open(twin);
        }
    }

    /// Whether the group on the other side of a shared wall has that wall in its own right.
    bool isWantedByNeighbour(const Group& copy, Site site) const {
        return std::ranges::any_of(now_.of(copy), [&](const Group* other) {
            if (!hasSite(now_.maze(), *other, site)) return false;
            if (!other->isCopy()) return now_.maze().at(site) != kOpen;
            for (const Group* sibling : now_.tree().copies().at(other->prefab.value_or(""))) {
                if (!haveSameSize(*other, *sibling)) continue;
                const Site twin = canvas_.twinOf(*other, site, *sibling);
                if (now_.claimOf(*sibling, twin) == Claim::Own) return isWallAfterDrawing(*sibling, twin);
            }
            return other->prefab != copy.prefab && now_.maze().at(site) != kOpen;
        });
    }

    bool isWallAfterDrawing(const Group& copy, Site site) const {
        const Group& first = *copies_.front().group;
        const bool isFollowed = copy.prefab == first.prefab && haveSameSize(copy, first);
        const auto drawn = isFollowed ? drawn_.find(canvas_.twinOf(copy, site, first)) : drawn_.end();
        return now_.maze().at(drawn == drawn_.end() ? site : drawn->second.second) != kOpen;
    }

    /// Takes the mark from a copy that owns the site and was left in peace, or else from one that has just come.
    void settle(const Copy& copy, Site site) {
        for (const bool takesNew : {false, true}) {
            for (const Copy& model : copies_) {
                const Site twin = canvas_.twinOf(*copy.group, site, *model.group);
                const bool isSound = takesNew ? model.isNew && !copy.isNew : !model.unsettled.contains(twin);
                if (!isSound || now_.claimOf(*model.group, twin) != Claim::Own) continue;
                const Mark mark = canvas_.turned(*model.group, twin, canvas_.maze().at(twin), *copy.group);
                return canvas_.put(*copy.group, site, mark, false);
            }
            if (copy.isNew) return;
        }
    }

    const CopyNeighbours& before_;
    const CopyNeighbours& now_;
    CopyCanvas canvas_;
    std::vector<Copy> copies_;
    /// The sites that were drawn on, each with its copy, by their twins in the first copy. Of two, the later one
    /// counts.
    std::map<Site, std::pair<const Group*, Site>> drawn_;
    std::optional<std::vector<std::pair<const Maze*, const Group*>>> movers_;
};

}  // namespace

Patch followCells(const CopyNeighbours& before, const CopyNeighbours& now, const std::string& prefab) {
    // In a file that was edited by hand, copies may differ in size. Then only those of one size follow each other.
    std::map<std::tuple<int, int, int>, std::vector<const Group*>> bySize;
    for (const Group* copy : now.tree().copies().at(prefab)) {
        if (copy->hasCells()) bySize[{copy->columns, copy->rows, copy->storeys}].push_back(copy);
    }
    for (const auto& [size, copies] : bySize) {
        Patch patch = copies.size() > 1 ? CellFollower(before, now, copies).follow() : Patch{};
        if (!patch.empty()) return patch;
    }
    return {};
}

Patch conformCells(const CopyNeighbours& among, const Group& model, const std::vector<const Group*>& copies) {
    CopyCanvas canvas(among);
    for (const CellRange& cells : regionsOf(among.maze(), model)) {
        forEachSiteOf(cells, [&](Site site) {
            if (among.claimOf(model, site) != Claim::Own) return;
            for (const Group* copy : copies) {
                const Mark mark = canvas.turned(model, site, among.maze().at(site), *copy);
                canvas.put(*copy, canvas.twinOf(model, site, *copy), mark, false);
            }
        });
    }
    return canvas.patch();
}

}  // namespace mazewright
