#include "core/reuse/prefab.h"

#include <fmt/format.h>

#include "core/edit/climbing.h"
#include "core/edit/difference.h"
#include "core/edit/display_name.h"
#include "core/edit/fragment.h"
#include "core/edit/insertion.h"
#include "core/edit/regions.h"
#include "core/reuse/copy_things.h"
#include "core/reuse/membership.h"

namespace mazewright {
namespace {

/// A prefab in a level's own terms. The level gets the definitions that it needs.
Prefab adoptedPrefab(Level& level, const Prefab& prefab) {
    Prefab adopted{adoptedFragment(level, prefab.level), {}};
    adopted.root = *std::ranges::find(*adopted.level.groups, prefab.root.serial, &Group::serial);
    return adopted;
}

/// Open borders first and walls after them, so that no copy takes down the wall of the one beside it.
void layCells(Maze& maze, const Prefab& prefab, const std::vector<Group>& frames) {
    const Maze& source = prefab.level.maze;
    std::vector<std::pair<Site, Mark>> walls;
    for (const Group& frame : prefab.root.hasCells() ? frames : std::vector<Group>{}) {
        const Motion motion = cellMotionBetween(source, prefab.root, maze, frame);
        for (const CellRange& cells : regionsOf(source, prefab.root)) stampRegion(maze, source, cells, motion);
        for (const CellRange& cells : regionsOf(maze, frame)) {
            forEachSite(cells, [&](Site site) {
                if (isOnBorder(site, cells) && maze.at(site) != kOpen) walls.emplace_back(site, maze.at(site));
            });
        }
    }
    for (const auto& [site, mark] : walls) maze.set(site, mark);
}

/// The edit that gives a level the definitions and cells of `after`.
EditChain groundworkFor(const Level& level, const Level& after) {
    EditChain chain{level};
    chain.add(replacement(level.settings, after.settings));
    chain.add(patchBetween(level.maze, after.maze));
    return chain;
}

int storeysOf(const Prefab& prefab) { return prefab.level.maze.storeyCount(); }

/// A group with this frame, and the size and name of a prefab.
Group framedAs(const Prefab& prefab, Group frame) {
    frame.columns = prefab.root.columns;
    frame.rows = prefab.root.rows;
    frame.storeys = prefab.root.storeys;
    frame.prefab = prefab.root.prefab;
    frame.facing = frame.turn();
    return frame;
}

/// From a prefab's own level into a frame of a maze, whose cells may have another size.
Motion motionInto(const Maze& maze, const Prefab& prefab, const Group& frame) {
    Motion motion = motionBetween(prefab.root, frame);
    motion.scale = maze.cell / prefab.level.maze.cell;
    return motion;
}

}  // namespace

Prefab prefabOf(const Level& level, const Group& copy) {
    Level fragment = copySelection(level, {{subjectOf(copy)}});
    const Maze source = fragment.maze;
    const Group from = *std::ranges::find(*fragment.groups, copy.serial, &Group::serial);
    double reach = 0;
    forEachEntity(fragment,
                  [&](const Placed& thing, std::size_t) { reach = std::max(reach, distance(thing.at, from.at)); });
    const int side = static_cast<int>(std::min<double>(2 * reach / source.cell + 1, kMaxMazeSide));
    Maze& maze = fragment.maze;
    from.hasCells() ? maze.reset(from.columns, from.rows) : maze.reset(side, side);
    maze.origin = {};

    Group home = from;
    home.at = tidied(maze.area().centre());
    home.facing = 0;
    home.mirrored = false;
    for (const CellRange& cells : regionsOf(source, from))
        stampRegion(maze, source, cells, cellMotionBetween(source, from, maze, home));
    forEachList(fragment, [&](auto& list) {
        for (auto& thing : list.edit()) motionBetween(from, home).carry(Record(thing));
    });
    *std::ranges::find(fragment.groups.edit(), copy.serial, &Group::serial) = home;
    fragment.player.at = tidied(maze.centreOf({}));
    fragment.settings.name = copy.prefab.value_or("");
    return {std::move(fragment), std::move(home)};
}

std::optional<Prefab> prefabNamed(const Level& level, const std::string& name) {
    const GroupTree tree(level);
    if (!tree.copies().contains(name)) return std::nullopt;
    const CopyNeighbours among(tree);
    const Group* best = &usualCopyOf(among, name);
    const Group& usual = *best;
    const auto crowdOf = [&](const Group& copy) {
        const CellRange cells = regionOf(level.maze, copy);
        const CellRange inner{{1, 1}, {level.maze.columns() - 2, level.maze.rows() - 2}};
        const bool isAtRim = copy.hasCells() && !(isWithin(cells.first, inner) && isWithin(cells.last, inner));
        return std::pair(!fitsInto(level.maze, copy), among.of(copy).size() + (isAtRim ? 1 : 0));
    };
    for (const Group* copy : tree.copies().at(name)) {
        if (crowdOf(*copy) < crowdOf(*best) && !differenceBetween(among, usual, *copy)) best = copy;
    }
    return prefabOf(level, *best);
}

Prefab prefabFromFile(Level level, const std::string& name) {
    const GroupTree tree(level);
    std::vector<Subject> all = outermost(tree, selectionOfAll(level).subjects);
    std::erase(all, Subject{Part::Player});
    const Group* only = all.size() == 1 ? tree.find(all.front().serial) : nullptr;
    const bool hasCells = !isBare(level.maze) || std::ranges::any_of(*level.groups, &Group::hasCells) || all.empty();
    const bool isWhole = only != nullptr && (!hasCells || regionOf(level.maze, *only) == allCellsOf(level.maze));
    Group root = isWhole ? *only : groupOfCells(level.maze, allCellsOf(level.maze), level.maze.storeyCount());
    Random random(0);
    if (root.id.empty()) root.id = freshId(level, Group::kKind.noun, random);
    if (!isWhole && !hasCells) root.columns = root.rows = 0;
    root.prefab = name;
    root.group.reset();
    if (!isWhole) applyPatch(level, changeEntities(level, all, [&](Entity& thing) { placed(thing).group = root.id; }));
    std::erase_if(level.groups.edit(), [&](const Group& group) { return group.serial == root.serial; });
    // No prefab holds a copy of itself.
    for (Group& group : level.groups.edit()) {
        if (group.prefab == name) group.prefab.reset();
    }
    level.groups.edit().push_back(root);
    return prefabOf(level, root);
}

Group frameNear(const Maze& maze, const Prefab& prefab, Group frame, double step) {
    frame = framedAs(prefab, std::move(frame));
    frame.at = maze.area().nearest(frame.at);
    if (!frame.hasCells()) {
        frame.at = snapped(maze, frame.at, step);
        return frame;
    }
    const Vec2 half = footprintOf(maze, prefab, frame, step) / 2;
    frame.at = Area{maze.area().min + half, maze.area().max - half}.nearest(frame.at);
    frame.at = tidied(areaOf(maze, regionOf(maze, frame)).centre());
    return frame;
}

Vec2 footprintOf(const Maze& maze, const Prefab& prefab, const Group& frame, double step) {
    if (prefab.root.hasCells()) return areaOf(maze, regionOf(maze, framedAs(prefab, frame))).size();
    const Area own = GroupTree(prefab.level).boundsOf(prefab.root);
    const Motion motion = motionInto(maze, prefab, frame);
    const Vec2 size = Area::between(motion.place(own.min), motion.place(own.max)).size();
    const auto whole = [&](double metres) { return std::max(std::ceil(metres / step - kPlaceSlack), 1.0) * step; };
    return {whole(size.x), whole(size.z)};
}

std::optional<std::string> objectionToFrame(const GroupTree& tree, const Prefab& prefab, const Group& frame) {
    const Level& level = tree.level();
    if (frame.storey + storeysOf(prefab) > level.maze.storeyCount())
        return fmt::format("It needs {} storeys from here upward", storeysOf(prefab));
    const Motion motion = motionInto(level.maze, prefab, frame);
    bool fits = fitsInto(level.maze, frame);
    forEachEntity(prefab.level, [&](const Placed& thing, std::size_t) {
        fits = fits && level.maze.area().grown(kPlaceSlack).contains(motion.place(thing.at));
    });
    if (!fits) return "It does not fit into the maze";
    const Group* room =
        frame.hasCells() ? roomFor(tree, frame, prefabsIn(GroupTree(prefab.level), prefab.root)) : nullptr;
    for (const Group& other : *level.groups) {
        if (other.serial == frame.serial || tree.holds(frame, other.serial)) continue;
        const bool isRound = room != nullptr && (&other == room || tree.holds(other, room->serial));
        const bool isTwin = other.prefab == frame.prefab && other.at == frame.at && other.storey == frame.storey;
        if (isTwin || (!isRound && overlap(level.maze, frame, other)))
            return fmt::format("{} is in the way", displayName(other, tree.indexOf(other)));
    }
    return std::nullopt;
}

SelectionEdit stampPrefab(const Level& level, const Prefab& prefab, const std::vector<Group>& frames, Random& random) {
    const std::size_t room = (kMaxEntities - std::min(entityCount(level), kMaxEntities)) / entityCount(prefab.level);
    std::vector<Group> copies(frames.begin(),
                              frames.begin() + static_cast<std::ptrdiff_t>(std::min(room, frames.size())));
    if (copies.empty()) return {};
    Level after = level;
    const Prefab own = adoptedPrefab(after, prefab);
    layCells(after.maze, own, copies);
    EditChain chain = groundworkFor(level, after);

    SelectionEdit edit;
    FreshIds ids(level, random);
    for (Group& copy : copies) {
        copy.serial = newSerial();
        copy.id = ids.next(partOf<Group>());
        copy.custom = own.root.custom;
        edit.selection.subjects.push_back(subjectOf(copy));
        chain.add(addEntity(chain.level, copy));
    }
    const Contents model(GroupTree(own.level), own.root);
    CopyEditor editor(chain.level, random);
    for (const Group& copy : copies) {
        const Contents nothing(copy, {});
        editor.replace(nothing, editor.conformed(model, nothing));
    }
    std::vector<std::string> notes;
    chain.add(editor.finish(notes));
    edit.patch = withClimbing(level, std::move(chain.patch));
    edit.selection.beneath = level.maze;
    return edit;
}

Result<Consequences> updateCopies(const Level& level, const Prefab& prefab, Random& random) {
    const GroupTree tree(level);
    const auto found = tree.copies().find(prefab.root.prefab.value_or(""));
    if (found == tree.copies().end()) return Consequences{};
    Level after = level;
    const Prefab own = adoptedPrefab(after, prefab);
    std::vector<Group> frames;
    FreshIds ids(level, random);
    for (const Group* copy : found->second) {
        const bool keepsSize = haveSameSize(*copy, own.root);
        frames.push_back(keepsSize ? *copy : frameNear(level.maze, own, *copy, level.maze.cell / 4));
        if (copy->id.empty()) frames.back().id = ids.next(partOf<Group>());
        after.groups.edit()[tree.indexOf(*copy)] = frames.back();
        for (const CellRange& cells : keepsSize ? std::vector<CellRange>{} : regionsOf(level.maze, *copy)) {
            clearRegion(after.maze, cells);
            levelRegion(after.maze, cells);
        }
    }
    const GroupTree reframed(after);
    for (const Group& frame : frames) {
        if (const auto objection = objectionToFrame(reframed, own, frame))
            return failure(fmt::format("{} cannot be updated. {}.", displayName(level, subjectOf(frame)), *objection));
    }
    layCells(after.maze, own, frames);
    EditChain chain = groundworkFor(level, after);
    std::vector<Subject> subjects(frames.size());
    std::ranges::transform(frames, subjects.begin(), [](const Group& frame) { return subjectOf(frame); });
    chain.add(changeEntities(level, subjects, [&](Entity& group) { group = *reframed.find(placed(group).serial); }));

    const Contents model(GroupTree(own.level), own.root);
    CopyEditor editor(chain.level, random);
    for (const Group& frame : frames) {
        const Contents copy(reframed, frame);
        editor.replace(copy, editor.conformed(model, copy));
    }
    Consequences result;
    chain.add(editor.finish(result.notes));
    result.patch = withClimbing(level, std::move(chain.patch));
    return result;
}

bool arePrefabsAlike(const Prefab& one, const Prefab& other) {
    Level host = one.level;
    const Prefab adopted = adoptedPrefab(host, other);
    if (!haveSameSize(one.root, adopted.root) ||
        differingPlace({GroupTree(host), one.root}, {GroupTree(adopted.level), adopted.root}))
        return false;
    const MarkTurner marks(host.maze);
    bool same = true;
    for (const CellRange& cells : regionsOf(host.maze, one.root)) {
        forEachSiteOf(cells, [&](Site site) {
            same = same && marks.areAlike(site.layer, host.maze.at(site), adopted.level.maze.at(site));
        });
    }
    return same;
}

}  // namespace mazewright
