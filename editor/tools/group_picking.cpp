#include "editor/tools/group_picking.h"

#include "core/base/ink.h"
#include "core/edit/entities.h"

namespace mazewright {
namespace {

constexpr std::uint32_t kCopyInk = 0xff2fb5a0;
constexpr std::uint32_t kGroupInk = 0xff8a94a8;

bool isEntered(const GroupTree& tree, const Group& group, const Group* inside) {
    return inside != nullptr && (inside == &group || tree.holds(group, inside->serial));
}

bool standsOn(const Group& group, int storey) {
    return storey >= group.storey && storey < group.storey + group.storeys;
}

/// The smallest of those whose cells are under the pointer.
const Group* innermostUnder(const Pointer& pointer, const GroupTree& tree) {
    const Group* best = nullptr;
    for (const Group& group : *tree.level().groups) {
        if (group.hasCells() && standsOn(group, pointer.storey) && tree.boundsOf(group).contains(pointer.at) &&
            (best == nullptr || group.columns * group.rows <= best->columns * best->rows))
            best = &group;
    }
    return best;
}

}  // namespace

Subject pickedFor(const GroupTree& tree, const Subject& thing, const Group* inside) {
    Subject picked = thing;
    for (const Group* group : tree.groupsRound(thing.serial)) {
        if (!isEntered(tree, *group, inside)) picked = subjectOf(*group);
    }
    return picked;
}

Pointer overGroups(Pointer pointer, const Document& document) {
    const GroupTree& tree = document.groups();
    const std::vector<Subject> things = std::exchange(pointer.under, {});
    const auto add = [&](const Subject& subject) {
        if (document.isSelectable(subject) && std::ranges::count(pointer.under, subject) == 0)
            pointer.under.push_back(subject);
    };
    const auto addFor = [&](const Subject& thing, bool onlyIfSelected) {
        const Subject picked = pickedFor(tree, thing, document.workedIn());
        const bool isSelected = document.isSelected(picked);
        if (isSelected || !onlyIfSelected) add(document.isSelectable(picked) ? picked : thing);
        if (isSelected && picked != thing) add(pickedFor(tree, thing, tree.find(picked.serial)));
    };
    for (const Subject& thing : things) addFor(thing, false);
    if (const Group* group = pointer.alternate ? nullptr : innermostUnder(pointer, tree);
        group != nullptr && things.empty())
        addFor(subjectOf(*group), true);
    return pointer;
}

std::optional<Subject> groupOfCellsUnder(const Pointer& pointer, const Document& document) {
    const Group* group = innermostUnder(pointer, document.groups());
    if (group == nullptr) return std::nullopt;
    const Subject picked = pickedFor(document.groups(), subjectOf(*group), document.workedIn());
    return document.isSelectable(picked) ? std::optional(picked) : std::nullopt;
}

bool isOverSelectedCells(const Pointer& pointer, const Document& document) {
    return std::ranges::any_of(carriedCells(document.level(), document.selection()).parts, [&](const CellRange& cells) {
        return areaOf(document.level().maze, cells).contains(pointer.at);
    });
}

std::vector<Subject> pickedIn(const GroupTree& tree, const Area& area, int storey, const Group* inside) {
    std::vector<Subject> things = subjectsIn(tree.level(), area, storey);
    for (const Group& group : *tree.level().groups) {
        if (!group.hasCells() || !standsOn(group, storey)) continue;
        const Area cells = tree.boundsOf(group);
        if (area.contains(cells.min) && area.contains(cells.max)) things.push_back(subjectOf(group));
    }
    std::vector<Subject> picked;
    std::unordered_set<Serial> had;
    for (const Subject& thing : things) {
        const Subject whole = pickedFor(tree, thing, inside);
        if (had.insert(whole.serial).second) picked.push_back(whole);
    }
    return picked;
}

Solid frameOf(const GroupTree& tree, const Group& group) {
    const Maze& maze = tree.level().maze;
    const Area area = tree.boundsOf(group).grown(group.hasCells() ? 0 : maze.cell / 10);
    const double ground = groundAt(maze, area.centre(), group.storey);
    const double top = maze.elevationOf(group.storey + group.storeys - 1) + maze.wallHeight;
    return {area.centre(), area.size() / 2, ground, group.hasCells() ? std::max(top, ground) : ground};
}

std::vector<GroupMark> groupMarksOf(const Document& document) {
    using Role = GroupMark::Role;
    const GroupTree& tree = document.groups();
    if (tree.level().groups->empty()) return {};
    const std::unordered_set<Serial> selected = serialsOf(document.selection().subjects);
    std::vector<GroupMark> marks;
    std::set<std::string> prefabsInHand;
    for (const Group& group : *tree.level().groups) {
        if (document.isHidden(subjectOf(group))) continue;
        const Role role = selected.contains(group.serial)               ? Role::Selected
                          : isEntered(tree, group, document.workedIn()) ? Role::Entered
                                                                        : Role::Plain;
        if (role != Role::Plain && group.prefab) prefabsInHand.insert(*group.prefab);
        marks.push_back({&group, role,
                         role == Role::Selected ? ink::kSelection
                         : group.isCopy()       ? kCopyInk
                                                : kGroupInk});
    }
    for (GroupMark& mark : marks) {
        if (mark.role == Role::Plain && prefabsInHand.contains(mark.group->prefab.value_or("")))
            mark.role = Role::Sibling;
    }
    return marks;
}

}  // namespace mazewright
