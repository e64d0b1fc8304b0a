#include "core/reuse/grouping.h"

#include <fmt/format.h>

#include "core/base/names.h"
#include "core/base/printable.h"
#include "core/edit/difference.h"
#include "core/edit/display_name.h"
#include "core/edit/entities.h"
#include "core/reuse/membership.h"

namespace mazewright {
namespace {

std::optional<std::string> idOf(const Group* group) {
    return group != nullptr ? std::optional(group->id) : std::nullopt;
}

tl::unexpected<Diagnostic> cutsThrough(const Level& level, const Group& group) {
    return failure(fmt::format("The selection has only a part of {}. Select all of it, or nothing outside it.",
                               displayName(level, subjectOf(group))));
}

/// A group without cells, on the lowest storey of its things. It turns about a point of the grid near their middle.
Group groupRound(const Level& level, const std::vector<Subject>& subjects) {
    Group group;
    group.storey = kMaxStoreys;
    std::vector<Vec2> places;
    for (const Entity& entity : selectedEntities(level, {subjects})) {
        places.push_back(placed(entity).at);
        group.storey = std::min(group.storey, placed(entity).storey);
    }
    group.at = snapped(level.maze, extentOf(places).centre(), level.maze.cell / 4);
    return group;
}

}  // namespace

Result<SelectionEdit> groupSelection(const Level& level, const Selection& selection, Random& random) {
    if (entityCount(level) >= kMaxEntities)
        return failure(fmt::format("A level holds at most {} things.", kMaxEntities));
    const GroupTree tree(level);
    const CarriedCells cells = carriedCells(level, selection);
    std::vector<Subject> members = outermost(tree, selection.subjects);
    std::erase_if(members, [](const Subject& subject) { return !isEntity(subject.part); });
    if (members.empty() && cells.empty()) return failure("Select some cells or things first.");

    Group group = cells.empty() ? groupRound(level, members) : groupOfCells(level.maze, cells.frame, cells.storeys);
    const Group* outer = cells.empty() ? tree.parentOf(members.front().serial) : roomFor(tree, group, {});
    const std::unordered_set<Serial> taken = serialsOf(withMembers(level, members));
    for (const Group& other : *level.groups) {
        const bool isRound = outer != nullptr && (&other == outer || tree.holds(other, outer->serial));
        if (!isRound && !taken.contains(other.serial) && overlap(level.maze, group, other))
            return cutsThrough(level, other);
    }
    for (const Subject& member : members) {
        const Group* parent = tree.parentOf(member.serial);
        if (parent != outer && (parent != nullptr || cells.empty()))
            return cutsThrough(level, parent != nullptr ? *parent : *outer);
    }
    for (const Serial serial : taken) {
        if (std::ssize(tree.groupsRound(serial)) >= GroupTree::kDeepest / 2)
            return failure(fmt::format("Groups lie at most {} deep in each other.", GroupTree::kDeepest / 2));
    }
    group.id = freshId(level, Group::kKind.noun, random);
    group.group = outer != nullptr && !outer->id.empty() ? idOf(outer) : std::nullopt;
    Patch patch = addEntity(level, group);
    patch.append(changeEntities(level, members, [&](Entity& entity) { placed(entity).group = group.id; }));
    return SelectionEdit{std::move(patch), {{subjectOf(group)}}};
}

SelectionEdit ungroupSelection(const Level& level, const Selection& selection) {
    const GroupTree tree(level);
    std::vector<Subject> groups;
    std::vector<Subject> freed;
    Selection after;
    for (const Subject& subject : outermost(tree, selection.subjects)) {
        const Group* group = tree.find(subject.serial);
        (group != nullptr ? groups : after.subjects).push_back(subject);
        if (group == nullptr) continue;
        for (const Thing thing : tree.membersOf(*group)) freed.push_back({thing.part, placedAt(level, thing).serial});
    }
    if (groups.empty()) return {{}, selection};
    if (const Group* only = groups.size() == 1 ? tree.find(groups.front().serial) : nullptr;
        only != nullptr && only->hasCells()) {
        after.region = regionOf(level.maze, *only);
        after.storeys = only->storeys;
    }
    after.subjects.insert(after.subjects.end(), freed.begin(), freed.end());
    EditChain chain{level};
    chain.add(leaveGroups(level, freed));
    chain.add(removeEntities(chain.level, groups));
    return {std::move(chain.patch), std::move(after)};
}

Result<SelectionEdit> makePrefab(const Level& level, const Selection& selection, const std::string& name,
                                 Random& random) {
    if (const auto objection = objectionToPrefabName(name)) return failure(*objection);
    const GroupTree tree(level);
    for (const auto& entry : tree.copies()) {
        if (sameName(entry.first, name))
            return failure(fmt::format("This level has a prefab \"{}\" already.", entry.first));
    }
    const std::vector<Subject> subjects = outermost(tree, selection.subjects);
    const Group* only = subjects.size() == 1 ? tree.find(subjects.front().serial) : nullptr;
    const bool isGroup = only != nullptr && (!selection.region || *selection.region == regionOf(level.maze, *only));
    Result<SelectionEdit> edit = isGroup ? SelectionEdit{{}, {subjects}} : groupSelection(level, selection, random);
    if (!edit) return edit;
    EditChain chain{level};
    chain.add(std::move(edit->patch));
    chain.add(changeEntities(chain.level, edit->selection.subjects, [&](Entity& entity) {
        auto& group = std::get<Group>(entity);
        group.prefab = name;
        if (group.id.empty()) group.id = freshId(level, Group::kKind.noun, random);
    }));
    return SelectionEdit{std::move(chain.patch), std::move(edit->selection)};
}

std::optional<std::string> objectionToPrefabName(const std::string& name) {
    constexpr std::size_t kLongest = 100;  // Bytes.
    if (name.empty()) return "A prefab needs a name.";
    if (sameName(name, "none")) return "\"none\" means no value, so it cannot be a name.";
    if (name.size() > kLongest) return "That name is too long for a file.";
    if (name.front() == '.' || name.find_first_of("/\\:*?\"<>|") != std::string::npos || printable(name) != name)
        return "The name is also that of a file, so it cannot start with a point or hold any of / \\ : * ? \" < > |";
    return std::nullopt;
}

Patch unlinkCopies(const Level& level, const std::vector<Subject>& subjects) {
    return changeEntities(level, subjects, [](Entity& entity) {
        if (auto* group = std::get_if<Group>(&entity)) group->prefab.reset();
    });
}

Patch leaveGroups(const Level& level, const std::vector<Subject>& subjects) {
    const GroupTree tree(level);
    return changeEntities(level, subjects, [&](Entity& entity) {
        if (const Group* parent = tree.parentOf(placed(entity).serial))
            placed(entity).group = idOf(tree.parentOf(parent->serial));
    });
}

}  // namespace mazewright
