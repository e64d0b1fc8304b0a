#pragma once

#include <QtGlobal>

#include "core/analysis/problems/problems.h"
#include "core/edit/entities.h"
#include "core/edit/fields.h"
#include "core/format/level_yaml.h"
#include "core/reuse/grouping.h"
#include "core/reuse/prefab.h"
#include "tests/support/random_level.h"

namespace mazewright::test {

inline ReadLevel readReuseLevel(const std::string& yaml) {
    const Result<ReadLevel> read = readLevelYaml("mazewright: 2\nplayer: {at: [1, 1]}\n" + yaml, {});
    if (!read) qFatal("%s", read.error().text().c_str());
    return *read;
}

inline std::vector<Problem> reuseProblemsOf(const Level& level) {
    std::vector<Problem> problems;
    analysis::addReuseProblems(problems, level, Budget());
    return problems;
}

/// Edits a level as the editor's document does: each edit with what follows from it.
struct Workshop {
    Level level;
    Random random{7};
    std::vector<std::string> notes = {};  ///< Of the last edit.
    Patch last = {};

    void edit(Patch patch, Serial workedIn = 0) {
        applyPatch(level, patch);
        Consequences more = followGroups(level, patch, workedIn, random);
        applyPatch(level, more.patch);
        patch.append(std::move(more.patch));
        notes = std::move(more.notes);
        last = std::move(patch);
    }

    const Group& group(std::size_t index) const { return level.groups->at(index); }
    Selection whole(std::size_t index) const { return {{subjectOf(group(index))}}; }

    void makePrefabOf(const Selection& selection, const std::string& name) {
        edit(makePrefab(level, selection, name, random).value().patch);
    }

    void stamp(const std::string& name, const std::vector<Vec2>& places, double facing = 0, bool mirrored = false) {
        const Prefab prefab = prefabNamed(level, name).value();
        std::vector<Group> frames;
        for (const Vec2 place : places) {
            Group frame;
            frame.at = place;
            frame.facing = facing;
            frame.mirrored = mirrored;
            frames.push_back(frameNear(level.maze, prefab, frame, 0.5));
        }
        edit(stampPrefab(level, prefab, frames, random).patch);
    }

    /// Those directly in a group.
    template <class Kind>
    std::vector<Kind> in(std::size_t index) const {
        std::vector<Kind> found;
        std::ranges::copy_if(*level.list<Kind>(), std::back_inserter(found),
                             [&](const Kind& each) { return each.group == group(index).id; });
        return found;
    }

    template <class Kind>
    void set(const Kind& entity, std::string_view key, const Value& value) {
        edit(setField(level, {subjectOf(entity)}, *findField(fieldsOf(entity), key), value).value());
    }
};

/// Cells 1 to 3 by 1 to 2 are the prefab `alcove`, with a wall on its east side. Its door waits for its bell, and for a
/// lever outside. The exit outside waits for the bell.
inline Workshop alcoveWorkshop() {
    Workshop shop{readReuseLevel(R"(
maze: {size: [24, 12], legend: {H: {material: hedge, height: 1}}}
targets: [{id: bell, at: [3, 3.5], patrol: {path: [[5, 3.5]]}}]
doors: [{id: gate, at: [5, 4], opens_after: [bell, lever]}]
switches: [{id: lever, at: [1, 21]}]
exits: [{id: out, at: [3, 21], opens_after: [bell]}]
)")
                      .level};
    for (const int row : {1, 2}) shop.level.maze.set({Layer::WestEdge, 4, row}, kPlain);
    shop.level.maze.set({Layer::Block, 1, 2}, 'H');
    shop.makePrefabOf(selectionOfCells(shop.level, {{1, 1}, {3, 2}}), "alcove");
    return shop;
}

}  // namespace mazewright::test
