#include "core/reuse/membership.h"

#include <fmt/format.h>

#include "core/edit/difference.h"
#include "core/edit/display_name.h"
#include "core/edit/entities.h"
#include "core/edit/insertion.h"
#include "core/reuse/frames.h"

namespace mazewright {
namespace {

std::int64_t cellCountOf(const Group& group) { return std::int64_t{group.columns} * group.rows * group.storeys; }

/// No prefab may come to hold a copy of itself.
bool canTakeIn(const GroupTree& tree, const Group& outer, Serial inner, const std::vector<std::string>& prefabs) {
    std::vector<const Group*> chain = tree.groupsRound(outer.serial);
    chain.push_back(&outer);
    return std::ssize(chain) < GroupTree::kDeepest / 2 && std::ranges::none_of(chain, [&](const Group* group) {
               return group->serial == inner || (group->prefab && std::ranges::count(prefabs, *group->prefab) > 0);
           });
}

/// Those that an edit adds, and did not take out first.
std::unordered_set<Serial> newcomersOf(const Patch& edit) {
    std::unordered_set<Serial> gone;
    std::unordered_set<Serial> added;
    for (const Change& change : edit.changes) {
        const auto* entity = std::get_if<EntityChange>(&change);
        if (entity == nullptr) continue;
        if (!entity->after && entity->before && added.erase(placed(*entity->before).serial) == 0)
            gone.insert(placed(*entity->before).serial);
        if (!entity->before && entity->after && !gone.contains(placed(*entity->after).serial))
            added.insert(placed(*entity->after).serial);
    }
    return added;
}

class Adoption {
public:
    Adoption(const GroupTree& before, const GroupTree& now, Serial workedIn)
        : before_(before), now_(now), maze_(now.level().maze), workedIn_(now.find(workedIn)) {
        const Group* former = before.find(workedIn);
        if (former != nullptr && !former->hasCells()) reach_ = before.boundsOf(*former).grown(maze_.cell);
        for (const Group& group : *now.level().groups) {
            if (group.hasCells() && before.find(group.serial) != nullptr)
                rooms_.emplace_back(now.boundsOf(group), &group);
        }
    }

    /// For a new thing that is in no group.
    const Group* homeFor(const Placed& thing) const {
        const Group* inner = now_.find(thing.serial);
        const std::vector<std::string> prefabs =
            inner != nullptr ? prefabsIn(now_, *inner) : std::vector<std::string>{};
        if (workedIn_ != nullptr && reach_ && reach_->contains(thing.at) && thing.storey == workedIn_->storey &&
            canTakeIn(now_, *workedIn_, thing.serial, prefabs))
            return workedIn_;
        const Group* best = nullptr;
        for (const auto& [area, group] : rooms_) {
            if (area.grown(kPlaceSlack).contains(thing.at) && thing.storey >= group->storey &&
                thing.storey < group->storey + group->storeys &&
                (best == nullptr || cellCountOf(*group) < cellCountOf(*best)) &&
                canTakeIn(now_, *group, thing.serial, prefabs))
                best = group;
        }
        return best;
    }

    /// For a group with cells. Its cells decide, as soon as it has moved or its `group` was set.
    const Group* homeForCells(const Group& group) const {
        const Group* parent = now_.parentOf(group.serial);
        const Group* former = before_.find(group.serial);
        const bool hasStayed = former != nullptr && former->group == group.group &&
                               haveSameFrame(before_.level().maze, *former, maze_, group);
        if (hasStayed || (parent != nullptr && liesWithin(maze_, group, *parent))) return parent;
        return roomFor(now_, group, prefabsIn(now_, group));
    }

private:
    const GroupTree& before_;
    const GroupTree& now_;
    const Maze& maze_;
    const Group* workedIn_;
    std::optional<Area> reach_;
    std::vector<std::pair<Area, const Group*>> rooms_;
};

/// Gives each group that the edit has left sticking out of the maze the cells that it still has.
Patch refitGroups(const GroupTree& before, const Level& level, std::vector<std::string>& notes) {
    std::vector<Subject> cut;
    std::vector<Subject> copies;
    for (const Group& group : *level.groups) {
        const Group* former = before.find(group.serial);
        if (fitsInto(level.maze, group) || (former != nullptr && !fitsInto(before.level().maze, *former))) continue;
        cut.push_back(subjectOf(group));
        if (group.isCopy() && !regionsOf(level.maze, group).empty()) copies.push_back(subjectOf(group));
    }
    if (cut.empty()) return {};
    if (!copies.empty()) notes.push_back(unlinkedNote(level, copies, "the maze does not hold all of its cells"));
    return changeEntities(level, cut, [&](Entity& entity) {
        auto& group = std::get<Group>(entity);
        const std::vector<CellRange> left = regionsOf(level.maze, group);
        Group fitted = left.empty() ? Group{} : groupOfCells(level.maze, left.front(), static_cast<int>(left.size()));
        const Vec2 at = left.empty() ? group.at : fitted.at;
        static_cast<Placed&>(fitted) = static_cast<const Placed&>(group);
        fitted.at = at;
        group = fitted;
    });
}

}  // namespace

Patch followMembership(const GroupTree& before, const Level& now, const Patch& edit, Serial workedIn,
                       std::vector<std::string>& notes) {
    EditChain chain{now};
    chain.add(refitGroups(before, now, notes));
    const GroupTree tree(chain.level);
    const Adoption adoption(before, tree, workedIn);
    const std::unordered_set<Serial> newcomers = newcomersOf(edit);
    std::unordered_map<Serial, const Group*> homes;
    std::vector<Subject> moving;
    forEachEntity(tree.level(), [&]<class Kind>(const Kind& entity, std::size_t) {
        const Group* group = std::is_same_v<Kind, Group> ? tree.find(entity.serial) : nullptr;
        const bool hasCells = group != nullptr && group->hasCells();
        if (!hasCells && (entity.group || !newcomers.contains(entity.serial))) return;
        const Group* home = hasCells ? adoption.homeForCells(*group) : adoption.homeFor(entity);
        if (home == tree.parentOf(entity.serial) || (home != nullptr && home->id.empty())) return;
        homes.emplace(entity.serial, home);
        moving.push_back(subjectOf(entity));
    });
    if (moving.empty()) return std::move(chain.patch);
    chain.add(changeEntities(chain.level, moving, [&](Entity& entity) {
        const Group* home = homes.at(placed(entity).serial);
        placed(entity).group = home != nullptr ? std::optional(home->id) : std::nullopt;
    }));
    return std::move(chain.patch);
}

Patch nameGroups(const Level& level, Random& random) {
    std::vector<Subject> unnamed;
    for (const Group& group : *level.groups) {
        if (group.id.empty()) unnamed.push_back(subjectOf(group));
    }
    if (unnamed.empty()) return {};
    FreshIds ids(level, random);
    return changeEntities(level, unnamed, [&](Entity& group) { placed(group).id = ids.next(partOf<Group>()); });
}

Patch removeEmptied(const GroupTree& before, const GroupTree& now) {
    const auto isHollow = [&](Thing thing) {
        return thing.part == partOf<Group>() && !(*now.level().groups)[thing.index].hasCells();
    };
    std::vector<Subject> emptied;
    for (const Group& group : *now.level().groups) {
        if (group.hasCells() || !std::ranges::all_of(now.allIn(group), isHollow)) continue;
        const Group* former = before.find(group.serial);
        if (former == nullptr || former->hasCells() || before.allIn(*former).size() > now.allIn(group).size())
            emptied.push_back(subjectOf(group));
    }
    return emptied.empty() ? Patch{} : removeEntities(now.level(), emptied);
}

const Group* roomFor(const GroupTree& tree, const Group& group, const std::vector<std::string>& prefabsInIt) {
    const Group* best = nullptr;
    for (const Group& outer : *tree.level().groups) {
        if (cellCountOf(outer) > cellCountOf(group) && (best == nullptr || cellCountOf(outer) < cellCountOf(*best)) &&
            liesWithin(tree.level().maze, group, outer) && canTakeIn(tree, outer, group.serial, prefabsInIt))
            best = &outer;
    }
    return best;
}

std::vector<std::string> prefabsIn(const GroupTree& tree, const Group& group) {
    std::vector<std::string> prefabs;
    if (group.prefab) prefabs.push_back(*group.prefab);
    for (const Thing thing : tree.allIn(group)) {
        if (thing.part != partOf<Group>()) continue;
        if (const auto& prefab = (*tree.level().groups)[thing.index].prefab) prefabs.push_back(*prefab);
    }
    return prefabs;
}

std::string unlinkedNote(const Level& level, const std::vector<Subject>& copies, std::string_view reason) {
    const std::string more = copies.size() > 1 ? fmt::format(" The same goes for {} more.", copies.size() - 1) : "";
    return fmt::format("{} is now a plain group, since {}.{}", displayName(level, copies.front()), reason, more);
}

}  // namespace mazewright
