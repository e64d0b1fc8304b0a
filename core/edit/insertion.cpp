#include "core/edit/insertion.h"

#include <unordered_map>
#include <unordered_set>

#include "core/edit/entities.h"

namespace mazewright {
namespace {

using IdChanges = std::unordered_map<std::string, std::string>;

/// Gives each entity a serial and an id of its own. With `keepsFree`, those that the level does not have stay.
IdChanges renew(const Level& level, std::vector<Entity>& entities, bool keepsFree, Random& random) {
    std::unordered_set<std::string> ids;
    std::unordered_set<Serial> serials;
    forEachEntity(level, [&](const Placed& entity, std::size_t) {
        ids.insert(entity.id);
        serials.insert(entity.serial);
    });
    IdChanges changes;
    std::vector<Entity*> unnamed;
    for (Entity& entity : entities) {
        Placed& own = placed(entity);
        const bool keepsSerial = keepsFree && serials.insert(own.serial).second;
        if (!keepsSerial) own.serial = newSerial();
        const bool keepsId = own.id.empty() ? keepsSerial : keepsFree && ids.insert(own.id).second;
        changes[own.id] = own.id;
        if (!keepsId) unnamed.push_back(&entity);
    }
    const Level blank;  // freshId() would search the whole level for each of them.
    for (Entity* entity : unnamed) {
        std::string id = freshId(blank, kEntityKinds[entity->index()].noun, random);
        while (!ids.insert(id).second) id = freshId(blank, kEntityKinds[entity->index()].noun, random);
        changes[placed(*entity).id] = id;
        placed(*entity).id = id;
    }
    return changes;
}

/// Links follow the new ids. One to a target that is neither among them nor in the level is dropped.
void relink(const Level& level, std::vector<Entity>& entities, const IdChanges& changes) {
    std::unordered_set<std::string> targets;
    for (const Target& target : *level.targets) targets.insert(target.id);
    for (Entity& entity : entities) {
        auto* door = std::get_if<Door>(&entity);
        if (door == nullptr) continue;
        std::erase_if(door->opensAfter,
                      [&](const std::string& id) { return !changes.contains(id) && !targets.contains(id); });
        for (std::string& id : door->opensAfter) {
            if (changes.contains(id)) id = changes.at(id);
        }
    }
}

/// Adds the entities where `origin` has them in its lists, or else at the end.
SelectionEdit insertEntities(const Level& level, std::vector<Entity> entities, const Level& origin) {
    std::unordered_map<Serial, std::size_t> indices;
    forEachEntity(origin, [&](const Placed& entity, std::size_t index) { indices.emplace(entity.serial, index); });
    auto sizes = std::apply([](const auto&... list) { return std::array{list->size()...}; }, level.lists());
    SelectionEdit edit;
    for (Entity& entity : entities) {
        edit.selection.subjects.push_back(subjectOf(entity));
        const std::size_t end = sizes[entity.index()]++;
        const auto former = indices.find(placed(entity).serial);
        const std::size_t index = former == indices.end() ? end : std::min(former->second, end);
        edit.patch.changes.emplace_back(EntityChange{index, std::nullopt, std::move(entity)});
    }
    return edit;
}

/// Lets the doors that stayed wait again for the targets that come back from a cut.
Patch restoreLinks(const Level& level, const std::vector<Entity>& entities, const Level& origin) {
    std::unordered_map<Serial, std::string> idsNow;
    for (const Entity& entity : entities) idsNow.emplace(placed(entity).serial, placed(entity).id);
    IdChanges returned;
    for (const Target& target : *origin.targets) {
        if (idsNow.contains(target.serial)) returned.emplace(target.id, idsNow.at(target.serial));
    }
    std::unordered_map<Serial, const Door*> formerly;
    std::vector<Subject> doors;
    for (const Door& door : *origin.doors) {
        formerly.emplace(door.serial, &door);
        doors.push_back(subjectOf(door));
    }
    return changeEntities(level, doors, [&](Entity& entity) {
        std::vector<std::string>& links = std::get<Door>(entity).opensAfter;
        const std::vector<std::string>& before = formerly.at(placed(entity).serial)->opensAfter;
        for (std::size_t link = 0; link < before.size(); ++link) {
            if (!returned.contains(before[link])) continue;
            links.insert(links.begin() + static_cast<std::ptrdiff_t>(std::min(link, links.size())),
                         returned.at(before[link]));
        }
    });
}

void keepWithinLimit(const Level& level, std::vector<Entity>& entities) {
    entities.resize(std::min(entities.size(), kMaxEntities - std::min(entityCount(level), kMaxEntities)));
}

}  // namespace

SelectionEdit addAsNew(const Level& level, std::vector<Entity> entities, Random& random) {
    keepWithinLimit(level, entities);
    relink(level, entities, renew(level, entities, false, random));
    return insertEntities(level, std::move(entities), {});
}

SelectionEdit addPasted(const Level& level, std::vector<Entity> entities, const Level& origin, Random& random) {
    keepWithinLimit(level, entities);
    std::unordered_map<Serial, const Door*> doors;
    for (const Door& door : *origin.doors) doors.emplace(door.serial, &door);
    for (Entity& entity : entities) {
        auto* door = std::get_if<Door>(&entity);
        if (door != nullptr && doors.contains(door->serial)) door->opensAfter = doors.at(door->serial)->opensAfter;
    }
    relink(level, entities, renew(level, entities, true, random));
    Patch patch = restoreLinks(level, entities, origin);
    SelectionEdit edit = insertEntities(level, std::move(entities), origin);
    patch.append(std::move(edit.patch));
    return {std::move(patch), std::move(edit.selection)};
}

void dropOutside(std::vector<Entity>& entities, const Area& area) {
    std::erase_if(entities, [&](const Entity& entity) { return !area.grown(kPlaceSlack).contains(placed(entity).at); });
}

}  // namespace mazewright
