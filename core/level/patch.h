#pragma once

#include <set>

#include "core/level/chunk.h"
#include "core/level/level.h"

namespace mazewright {

struct SiteChange {
    Site site;
    Mark before = kOpen;
    Mark after = kOpen;
};

/// Without `before` the entity is inserted at `index` of its kind's list; without `after` it is removed.
struct EntityChange {
    std::size_t index = 0;
    std::optional<Entity> before;
    std::optional<Entity> after;
};

/// A part replaced whole.
template <class T>
struct Swap {
    Shared<T> before;
    Shared<T> after;
};

using Change = std::variant<std::vector<SiteChange>, EntityChange, Swap<Player>, Swap<Settings>, Swap<Maze>>;

/// An edit, as values before and after. Its changes apply in order.
struct Patch {
    std::vector<Change> changes;

    bool empty() const { return changes.empty(); }
    /// Adds an edit that comes after this one. Successive changes to one thing become one.
    void append(Patch later);
};

/// Replaces a part of the level. It is empty if nothing would change.
template <class T>
Patch replacement(const T& before, T after) {
    return before == after ? Patch{} : Patch{{Swap<T>{Shared<T>(before), Shared<T>(std::move(after))}}};
}

void applyPatch(Level& level, const Patch& patch);
Patch inverted(Patch patch);

/// What a patch touches, for those who keep things built from the level.
struct Damage {
    std::set<Chunk> chunks;  ///< Those that hold or border on a changed site, on any storey.
    bool wholeMaze = false;
    bool floors = false;  ///< A floor or ceiling changed, and took along what stands there.
    bool entities = false;
    bool solidEntities = false;
    bool player = false;
    bool settings = false;
};

Damage damageOf(const Patch& patch);

}  // namespace mazewright
