#include "core/level/patch.h"

#include "core/base/overloaded.h"
#include "core/level/part.h"

namespace mazewright {
namespace {

using SiteChanges = std::vector<SiteChange>;

const Entity& eitherSide(const EntityChange& change) { return change.after ? *change.after : *change.before; }

void applyToList(Level& level, const EntityChange& change) {
    std::visit(
        [&]<class Kind>(const Kind& entity) {
            std::vector<Kind>& list = level.list<Kind>().edit();
            const auto place = list.begin() + static_cast<std::ptrdiff_t>(change.index);
            if (!change.before) {
                list.insert(place, entity);
            } else if (!change.after) {
                list.erase(place);
            } else {
                *place = entity;
            }
        },
        eitherSide(change));
}

/// Folds `later` into `earlier` when both change the same thing.
bool absorb(Change& earlier, Change& later) {
    return std::visit(Overloaded{[](SiteChanges& first, SiteChanges& second) {
                                     first.insert(first.end(), second.begin(), second.end());
                                     return true;
                                 },
                                 [](EntityChange& first, EntityChange& second) {
                                     const bool same = first.after && second.before && second.after &&
                                                       placed(*first.after).serial == placed(*second.before).serial;
                                     if (same) first.after = std::move(second.after);
                                     return same;
                                 },
                                 []<class T>(Swap<T>& first, Swap<T>& second) {
                                     first.after = second.after;
                                     return true;
                                 },
                                 [](auto&, auto&) { return false; }},
                      earlier, later);
}

}  // namespace

void Patch::append(Patch later) {
    for (Change& change : later.changes) {
        if (changes.empty() || !absorb(changes.back(), change)) changes.push_back(std::move(change));
    }
}

void applyPatch(Level& level, const Patch& patch) {
    for (const Change& change : patch.changes) {
        std::visit(Overloaded{[&](const SiteChanges& sites) {
                                  for (const SiteChange& each : sites) level.maze.set(each.site, each.after);
                              },
                              [&](const EntityChange& entity) { applyToList(level, entity); },
                              [&](const Swap<Player>& player) { level.player = *player.after; },
                              [&](const Swap<Settings>& settings) { level.settings = *settings.after; },
                              [&](const Swap<Maze>& maze) { level.maze = *maze.after; }},
                   change);
    }
}

Patch inverted(Patch patch) {
    std::reverse(patch.changes.begin(), patch.changes.end());
    for (Change& change : patch.changes) {
        std::visit(Overloaded{[](SiteChanges& sites) {
                                  std::reverse(sites.begin(), sites.end());
                                  for (SiteChange& each : sites) std::swap(each.before, each.after);
                              },
                              [](auto& other) { std::swap(other.before, other.after); }},
                   change);
    }
    return patch;
}

Damage damageOf(const Patch& patch) {
    Damage damage;
    const auto addSites = [&](const SiteChanges& sites) {
        for (const SiteChange& each : sites) {
            const Site site = each.site;
            if (!isUpright(site.layer)) damage.floors = damage.entities = damage.solidEntities = true;
            // A ceiling raises the blocks beside it, which hide the faces of their neighbours.
            const int reach = site.layer == Layer::Ceiling ? 2 : 1;
            const CellRange around{{std::max(site.column - reach, 0), std::max(site.row - reach, 0)},
                                   {site.column + reach, site.row + reach}};
            forEachChunk(around, [&](Chunk chunk) { damage.chunks.insert(chunk); });
        }
    };
    const auto addEntity = [&](const EntityChange& change) {
        damage.entities = true;
        if (kindOf(partOfKind(eitherSide(change).index())).isSolid) damage.solidEntities = true;
    };
    for (const Change& change : patch.changes) {
        std::visit(Overloaded{addSites, addEntity, [&](const Swap<Player>&) { damage.player = true; },
                              [&](const Swap<Settings>&) { damage.settings = true; },
                              [&](const Swap<Maze>&) { damage.wholeMaze = true; }},
                   change);
    }
    return damage;
}

}  // namespace mazewright
