#include "core/edit/newcomers.h"

#include <unordered_map>
#include <unordered_set>

#include "core/edit/entities.h"

namespace mazewright {
namespace {

using IdChanges = std::unordered_map<std::string, std::string>;

/// Gives each entity a serial and an id of its own.
IdChanges renew(const Level& level, std::vector<Entity>& entities, Random& random) {
    std::unordered_set<std::string> taken;
    forEachEntity(level, [&](const Placed& entity, std::size_t) { taken.insert(entity.id); });
    const Level blank;  // freshId() would search the whole level for each newcomer.
    IdChanges changes;
    for (Entity& entity : entities) {
        std::string id = freshId(blank, kEntityKinds[entity.index()].noun, random);
        while (!taken.insert(id).second) id = freshId(blank, kEntityKinds[entity.index()].noun, random);
        changes[placed(entity).id] = id;
        placed(entity).id = id;
        placed(entity).serial = newSerial();
    }
    return changes;
}

void relink(Door& door, const IdChanges& changes, OldLinks oldLinks) {
    if (oldLinks == OldLinks::Drop)
        std::erase_if(door.opensAfter, [&](const std::string& id) { return !changes.contains(id); });
    for (std::string& id : door.opensAfter) {
        if (changes.contains(id)) id = changes.at(id);
    }
}

}  // namespace

SelectionEdit addNewcomers(const Level& level, std::vector<Entity> entities, OldLinks oldLinks, Random& random) {
    auto sizes = std::apply([](const auto&... list) { return std::array{list->size()...}; }, level.lists());
    std::size_t room = kMaxEntities;
    for (const std::size_t size : sizes) room -= std::min(size, room);
    if (entities.size() > room) entities.resize(room);

    const IdChanges changes = renew(level, entities, random);
    SelectionEdit edit;
    for (Entity& entity : entities) {
        if (auto* door = std::get_if<Door>(&entity)) relink(*door, changes, oldLinks);
        edit.selection.subjects.push_back(subjectOf(entity));
        const std::size_t index = sizes[entity.index()]++;
        edit.patch.changes.emplace_back(EntityChange{index, std::nullopt, std::move(entity)});
    }
    return edit;
}

void dropOutside(std::vector<Entity>& entities, const Area& area) {
    std::erase_if(entities, [&](const Entity& entity) { return !area.grown(kPlaceSlack).contains(placed(entity).at); });
}

Area boundsOf(const std::vector<Vec2>& places) {
    Area bounds{places.front(), places.front()};
    for (const Vec2 place : places)
        bounds = {Area::between(bounds.min, place).min, Area::between(bounds.max, place).max};
    return bounds;
}

}  // namespace mazewright
