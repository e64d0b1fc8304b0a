#include "core/level/group_tree.h"

namespace mazewright {

Entity entityAt(const Entities& level, Thing thing) {
    Entity entity;
    withKind(thing.part, [&]<class Kind>() { entity = (*level.list<Kind>())[thing.index]; });
    return entity;
}

const Placed& placedAt(const Entities& level, Thing thing) {
    const Placed* entity = nullptr;
    withKind(thing.part, [&]<class Kind>() { entity = &(*level.list<Kind>())[thing.index]; });
    return *entity;
}

GroupTree::GroupTree(Level level) : level_(std::move(level)), members_(level_.groups->size()) {
    if (level_.groups->empty()) return;
    std::unordered_map<std::string_view, const Group*> byId;
    for (const Group& group : *level_.groups) {
        indices_.emplace(group.serial, indices_.size());
        byId.emplace(group.id, &group);
        if (group.isCopy()) copies_[*group.prefab].push_back(&group);
    }
    const auto named = [&](const Placed& entity) {
        const auto found = entity.group ? byId.find(*entity.group) : byId.end();
        return found == byId.end() ? nullptr : found->second;
    };
    forEachEntity(level_, [&]<class Kind>(const Kind& entity, std::size_t index) {
        const Group* parent = named(entity);
        if (parent == nullptr) return;
        if constexpr (std::is_same_v<Kind, Group>) {
            const Group* outer = parent;
            for (int depth = 1; outer != nullptr && depth < kDeepest; ++depth) outer = named(*outer);
            if (outer != nullptr) return;
        }
        parents_.emplace(entity.serial, parent);
        members_[indexOf(*parent)].push_back({partOf<Kind>(), index});
    });
}

const Group* GroupTree::find(Serial serial) const {
    const auto found = indices_.find(serial);
    return found == indices_.end() ? nullptr : &(*level_.groups)[found->second];
}

const Group* GroupTree::parentOf(Serial serial) const {
    const auto found = parents_.find(serial);
    return found == parents_.end() ? nullptr : found->second;
}

std::vector<const Group*> GroupTree::groupsRound(Serial serial) const {
    std::vector<const Group*> groups;
    for (const Group* group = parentOf(serial); group != nullptr; group = parentOf(group->serial))
        groups.push_back(group);
    return groups;
}

bool GroupTree::holds(const Group& outer, Serial inner) const {
    return std::ranges::count(groupsRound(inner), outer.serial, &Group::serial) > 0;
}

std::vector<Thing> GroupTree::allIn(const Group& group) const {
    std::vector<Thing> things = membersOf(group);
    for (std::size_t next = 0; next < things.size(); ++next) {
        if (things[next].part != partOf<Group>()) continue;
        const std::vector<Thing>& inner = members_[things[next].index];
        things.insert(things.end(), inner.begin(), inner.end());
    }
    return things;
}

Area GroupTree::boundsOf(const Group& group) const {
    if (group.hasCells()) return areaOf(level_.maze, regionOf(level_.maze, group));
    std::optional<Area> bounds;
    for (const Thing thing : allIn(group)) {
        withKind(thing.part, [&]<class Kind>() {
            const Area own = outlineOf(level_.maze, (*level_.list<Kind>())[thing.index]).bounds();
            bounds = own.joined(bounds.value_or(own));
        });
    }
    return bounds.value_or(outlineOf(level_.maze, group).bounds());
}

std::vector<Subject> withMembers(const Level& level, std::vector<Subject> subjects) {
    if (std::ranges::count(subjects, partOf<Group>(), &Subject::part) == 0) return subjects;
    const GroupTree tree(level);
    std::unordered_set<Serial> had = serialsOf(subjects);
    for (const Subject& subject : outermost(tree, subjects)) {
        const Group* group = tree.find(subject.serial);
        if (group == nullptr) continue;
        for (const Thing thing : tree.allIn(*group)) {
            const Serial serial = placedAt(level, thing).serial;
            if (had.insert(serial).second) subjects.push_back({thing.part, serial});
        }
    }
    return subjects;
}

std::vector<Subject> outermost(const GroupTree& tree, std::vector<Subject> subjects) {
    const std::unordered_set<Serial> all = serialsOf(subjects);
    std::erase_if(subjects, [&](const Subject& subject) {
        return std::ranges::any_of(tree.groupsRound(subject.serial),
                                   [&](const Group* group) { return all.contains(group->serial); });
    });
    return subjects;
}

bool fitsInto(const Maze& maze, const Group& group) {
    const CellRange region = regionOf(maze, group);
    return !group.hasCells() || (clippedTo(maze, region) == region && group.storey >= 0 &&
                                 group.storey + group.storeys <= maze.storeyCount());
}

bool liesWithin(const Maze& maze, const Group& inner, const Group& outer) {
    const CellRange own = regionOf(maze, inner);
    const CellRange room = regionOf(maze, outer);
    return inner.hasCells() && isWithin(own.first, room) && isWithin(own.last, room) && inner.storey >= outer.storey &&
           inner.storey + inner.storeys <= outer.storey + outer.storeys;
}

bool overlap(const Maze& maze, const Group& one, const Group& other, int margin) {
    if (!one.hasCells() || !other.hasCells()) return false;
    if (one.storey >= other.storey + other.storeys || other.storey >= one.storey + one.storeys) return false;
    const CellRange a = regionOf(maze, one);
    const CellRange b = regionOf(maze, other);
    return a.first.column <= b.last.column + margin && b.first.column <= a.last.column + margin &&
           a.first.row <= b.last.row + margin && b.first.row <= a.last.row + margin;
}

Group groupOfCells(const Maze& maze, const CellRange& cells, int storeys) {
    const Vec2 centre = areaOf(maze, cells).centre();
    Group group;
    group.at = Vec2{std::round(centre.x * 1e6), std::round(centre.z * 1e6)} / 1e6;  // As people would type it.
    group.storey = cells.first.storey;
    group.columns = columnsOf(cells);
    group.rows = rowsOf(cells);
    group.storeys = storeys;
    return group;
}

}  // namespace mazewright
