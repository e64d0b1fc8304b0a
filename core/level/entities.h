// The one list of the kinds of entity. The defaults in their headers are part of the file format.

#pragma once

#include <tuple>

#include "core/level/kinds/box.h"
#include "core/level/kinds/door.h"
#include "core/level/kinds/exit.h"
#include "core/level/kinds/group.h"
#include "core/level/kinds/key.h"
#include "core/level/kinds/light.h"
#include "core/level/kinds/object.h"
#include "core/level/kinds/pickup.h"
#include "core/level/kinds/prop.h"
#include "core/level/kinds/ramp.h"
#include "core/level/kinds/sprite.h"
#include "core/level/kinds/switch.h"
#include "core/level/kinds/target.h"
#include "core/level/kinds/teleporter.h"
#include "core/level/kinds/trigger.h"

namespace mazewright {

constexpr std::size_t kMaxEntities = 100'000;

/// In the order of a new file's sections and of the tools.
using Entity = std::variant<Target, Exit, Door, Box, Ramp, Sprite, Key, Pickup, Switch, Trigger, Teleporter, Light,
                            Prop, Object, Group>;
constexpr std::size_t kKindCount = std::variant_size_v<Entity>;

/// The kinds that act on a player who comes within their radius, with no solid between.
template <class Kind>
constexpr bool kIsTouched = std::is_same_v<Kind, Key> || std::is_same_v<Kind, Pickup> ||
                            std::is_same_v<Kind, Trigger> || std::is_same_v<Kind, Teleporter>;

template <class Kind>
using EntityList = Shared<std::vector<Kind>>;

struct Entities {
    EntityList<Target> targets;
    EntityList<Exit> exits;
    EntityList<Door> doors;
    EntityList<Box> boxes;
    EntityList<Ramp> ramps;
    EntityList<Sprite> sprites;
    EntityList<Key> keys;
    EntityList<Pickup> pickups;
    EntityList<Switch> switches;
    EntityList<Trigger> triggers;
    EntityList<Teleporter> teleporters;
    EntityList<Light> lights;
    EntityList<Prop> props;
    EntityList<Object> objects;
    EntityList<Group> groups;

    static auto listsOf(auto& all) {
        return std::tie(all.targets, all.exits, all.doors, all.boxes, all.ramps, all.sprites, all.keys, all.pickups,
                        all.switches, all.triggers, all.teleporters, all.lights, all.props, all.objects, all.groups);
    }
    template <class Kind>
    EntityList<Kind>& list() {
        return std::get<EntityList<Kind>&>(listsOf(*this));
    }
    template <class Kind>
    const EntityList<Kind>& list() const {
        return std::get<const EntityList<Kind>&>(listsOf(*this));
    }
    bool operator==(const Entities&) const = default;
};
static_assert(sizeof(Entities) == kKindCount * sizeof(EntityList<Target>), "each list's kind must be in Entity");

/// Calls `visit.operator()<Kind>()` for each kind.
template <std::size_t Index = 0>
constexpr void forEachKind(auto visit) {
    visit.template operator()<std::variant_alternative_t<Index, Entity>>();
    if constexpr (Index + 1 < kKindCount) forEachKind<Index + 1>(visit);
}

/// Calls `visit(list)` for each kind's list.
void forEachList(auto& level, auto visit) {
    forEachKind([&]<class Kind>() { visit(level.template list<Kind>()); });
}

/// Calls `visit(entity, index)` for the entities of every kind, each with its own type.
void forEachEntity(const Entities& level, auto visit) {
    forEachList(level, [&](const auto& list) {
        for (std::size_t index = 0; index < list->size(); ++index) visit((*list)[index], index);
    });
}

inline std::size_t entityCount(const Entities& level) {
    std::size_t count = 0;
    forEachList(level, [&](const auto& list) { count += list->size(); });
    return count;
}

inline const Placed& placed(const Entity& entity) {
    return std::visit([](const Placed& common) -> const Placed& { return common; }, entity);
}
inline Placed& placed(Entity& entity) {
    return std::visit([](Placed& common) -> Placed& { return common; }, entity);
}

}  // namespace mazewright
