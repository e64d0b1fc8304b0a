#pragma once

#include <unordered_map>

#include "core/level/cells.h"
#include "core/level/subject.h"

namespace mazewright {

Entity entityAt(const Entities& level, Thing thing);
const Placed& placedAt(const Entities& level, Thing thing);

/// Which things are in which groups, for one snapshot of a level.
class GroupTree {
public:
    /// A group that would lie deeper, or inside itself, counts as being in no group.
    static constexpr int kDeepest = 16;

    explicit GroupTree(Level level);

    const Level& level() const { return level_; }
    /// Null if that is no group of this level.
    const Group* find(Serial serial) const;
    /// The group that an entity is directly in, or null.
    const Group* parentOf(Serial serial) const;
    /// The groups that an entity is in, from the innermost outward.
    std::vector<const Group*> groupsRound(Serial serial) const;
    bool holds(const Group& outer, Serial inner) const;

    /// The things that are directly in a group, in the level's order.
    const std::vector<Thing>& membersOf(const Group& group) const { return members_[indexOf(group)]; }
    /// The same with those of the groups inside it.
    std::vector<Thing> allIn(const Group& group) const;
    /// Its cells or, if it has none, the outlines of its things.
    Area boundsOf(const Group& group) const;
    /// The linked copies of each prefab, in the level's order.
    const std::map<std::string, std::vector<const Group*>>& copies() const { return copies_; }
    std::size_t indexOf(const Group& group) const { return indices_.at(group.serial); }

private:
    Level level_;
    std::unordered_map<Serial, std::size_t> indices_;
    std::unordered_map<Serial, const Group*> parents_;
    std::vector<std::vector<Thing>> members_;
    std::map<std::string, std::vector<const Group*>> copies_;
};

/// The subjects, and all that is in the groups among them.
std::vector<Subject> withMembers(const Level& level, std::vector<Subject> subjects);
/// Those that are not in a group which is among them.
std::vector<Subject> outermost(const GroupTree& tree, std::vector<Subject> subjects);

/// Visits the sites of every layer of some cells, with the edges round them.
template <class Visit>
void forEachSiteOf(const CellRange& cells, Visit visit) {
    forEachSite(cells, visit);
    for (const Layer layer : kAllLayers) {
        if (!isUpright(layer))
            forEachCell(cells, [&](Cell cell) { visit(Site{layer, cell.column, cell.row, cell.storey}); });
    }
}

/// Whether the maze has all of a group's cells, if it has any.
bool fitsInto(const Maze& maze, const Group& group);
/// Whether one group's cells all lie among another's.
bool liesWithin(const Maze& maze, const Group& inner, const Group& outer);
/// Whether two groups have a cell in common or, with a `margin` of 1, come as near as to touch.
bool overlap(const Maze& maze, const Group& one, const Group& other, int margin = 0);
/// A group, at facing 0, of these cells on so many storeys.
Group groupOfCells(const Maze& maze, const CellRange& cells, int storeys);

}  // namespace mazewright
