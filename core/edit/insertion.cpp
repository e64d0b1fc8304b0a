#include "core/edit/insertion.h"

#include <unordered_map>
#include <unordered_set>

#include "core/edit/definitions.h"
#include "core/edit/entities.h"
#include "core/level/references.h"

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
        std::string id = freshId(blank, kindOf(subjectOf(*entity).part).noun, random);
        while (!ids.insert(id).second) id = freshId(blank, kindOf(subjectOf(*entity).part).noun, random);
        changes[placed(*entity).id] = id;
        placed(*entity).id = id;
    }
    return changes;
}

/// Links follow the new ids. One to something that is neither among them nor in the level is dropped. So is a place in
/// a group that stays behind: where a new thing is put down decides that.
void relink(const Level& level, std::vector<Entity>& entities, const IdChanges& changes) {
    for (const Refers refers : {Refers::Fact, Refers::Teleporter, Refers::Group, Refers::Entity}) {
        const auto has = [&](const Entity& entity) { return std::holds_alternative<Object>(entity); };
        if (refers == Refers::Entity && std::ranges::none_of(entities, has)) continue;
        const Names names = refers == Refers::Group ? Names{} : namesFor(level, refers);
        const std::unordered_set<std::string> known(names.begin(), names.end());
        for (Entity& entity : entities) {
            changeNames(recordOf(entity), refers, [&](Names& links) {
                std::erase_if(links,
                              [&](const std::string& id) { return !changes.contains(id) && !known.contains(id); });
                for (std::string& id : links) id = changes.contains(id) ? changes.at(id) : id;
            });
        }
    }
}

/// Adds the entities where `origin` has them in its lists, or else at the end.
SelectionEdit insertEntities(const Level& level, std::vector<Entity> entities, const Level& origin) {
    std::unordered_map<Serial, std::size_t> indices;
    forEachEntity(origin, [&](const Placed& entity, std::size_t index) { indices.emplace(entity.serial, index); });
    std::vector<std::size_t> sizes;
    forEachList(level, [&](const auto& list) { sizes.push_back(list->size()); });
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

/// The entities of a level by their serials, to give back the links that they had there.
class FormerLinks {
public:
    explicit FormerLinks(const Level& origin) {
        forEachEntity(origin, [&](const auto& entity, std::size_t) { records_.emplace(entity.serial, entity); });
    }

    /// Calls `change(links, former)` for each of an entity's fields of links, if the level has the entity.
    void change(Entity& entity, const std::function<void(Names&, const Names&)>& change) const {
        const auto former = records_.find(placed(entity).serial);
        if (former == records_.end()) return;
        for (const LinkSlot& slot : linkSlotsOf(recordOf(entity), former->second)) {
            Names links = linksAt(recordOf(entity), slot);
            change(links, linksAt(former->second, slot));
            setLinksAt(recordOf(entity), slot, links);
        }
    }

private:
    std::unordered_map<Serial, RecordView> records_;
};

/// Links the entities that stayed to those that come back from a cut.
Patch restoreLinks(const Level& level, const std::vector<Entity>& entities, const Level& origin,
                   const FormerLinks& former) {
    std::unordered_map<Serial, std::string> idsNow;
    for (const Entity& entity : entities) idsNow.emplace(placed(entity).serial, placed(entity).id);
    IdChanges returned;
    forEachEntity(origin, [&](const Placed& entity, std::size_t) {
        if (idsNow.contains(entity.serial)) returned.emplace(entity.id, idsNow.at(entity.serial));
    });
    const auto relinkReturned = [&](Names& links, const Names& before) {
        for (std::size_t link = 0; link < before.size(); ++link) {
            if (!returned.contains(before[link])) continue;
            links.insert(links.begin() + static_cast<std::ptrdiff_t>(std::min(link, links.size())),
                         returned.at(before[link]));
        }
    };
    Patch patch = changeEntities(level, linkedTo(origin, [&](const std::string& id) { return returned.contains(id); }),
                                 [&](Entity& entity) { former.change(entity, relinkReturned); });
    patch.append(
        changeLevelLinks(level, [&](Names& links) { relinkReturned(links, origin.settings.race.checkpoints); }));
    return patch;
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
    const FormerLinks former(origin);
    for (Entity& entity : entities) former.change(entity, [](Names& links, const Names& before) { links = before; });
    relink(level, entities, renew(level, entities, true, random));
    Patch patch = restoreLinks(level, entities, origin, former);
    SelectionEdit edit = insertEntities(level, std::move(entities), origin);
    patch.append(std::move(edit.patch));
    return {std::move(patch), std::move(edit.selection)};
}

void dropOutside(std::vector<Entity>& entities, const Area& area) {
    std::erase_if(entities, [&](const Entity& entity) {
        return !std::holds_alternative<Group>(entity) && !area.grown(kPlaceSlack).contains(placed(entity).at);
    });
}

}  // namespace mazewright
