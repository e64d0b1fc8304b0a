#include "core/edit/fields.h"

#include <fmt/format.h>

#include "core/edit/definitions.h"
#include "core/edit/difference.h"
#include "core/edit/entities.h"
#include "core/edit/motion.h"
#include "core/edit/selection.h"
#include "core/level/catalogue.h"
#include "core/level/group_tree.h"
#include "core/level/references.h"

namespace mazewright {
namespace {

std::optional<std::string> unknownName(const Level& level, const Field& field, const Value& value) {
    bool mustExist = field.refers == Refers::Weapon || isLink(field.refers);
    withCatalogue(field.refers, [&](const auto& /*catalogue*/) { mustExist = true; });
    if (!mustExist) return std::nullopt;
    const std::vector<std::string> known = namesFor(level, field);
    for (const std::string& name : namesIn(value)) {
        if (std::find(known.begin(), known.end(), name) == known.end()) return name;
    }
    return std::nullopt;
}

Result<Patch> rename(const Level& level, const Subject& subject, const std::string& id) {
    const auto found = findEntity(level, subject);
    if (!found || placed(found->entity).id == id) return Patch{};
    if (!id.empty() && hasId(level, id)) return failure(fmt::format("The id \"{}\" is already in use", id));
    const std::string oldId = placed(found->entity).id;
    const std::vector<Subject> waiting = linkedTo(level, [&](const std::string& each) { return each == oldId; });
    const auto relink = [&](Names& ids) { std::ranges::replace(ids, oldId, id); };
    Patch patch = changeLevelLinks(level, relink);
    if (id.empty() && !(waiting.empty() && patch.empty()))
        return failure("Something is linked to it, so it needs an id");
    patch.append(changeEntities(level, {subject}, [&](Entity& entity) { placed(entity).id = id; }));
    patch.append(changeEntities(level, waiting, [&](Entity& entity) { changeLinks(recordOf(entity), relink); }));
    return patch;
}

/// Carries a group, with all that is in it, to where one of its fields has a new value.
Patch carryGroup(const Level& level, const Group& group, const Field& field, const Value& value) {
    Group wanted = group;
    Record(wanted).set(field, value);
    const Selection whole{{subjectOf(group)}};
    if (wanted.at != group.at) return moveSelection(level, whole, wanted.at - group.at).patch;
    if (wanted.storey != group.storey) return liftSelection(level, whole, wanted.storey - group.storey).patch;
    // A mirror image about its own axis keeps its facing.
    if (wanted.mirrored != group.mirrored) return turnSelection(level, whole, 2 * group.facing, true).patch;
    return rotateSelection(level, whole, wanted.facing - group.facing).patch;
}

Result<Patch> setGroupField(const Level& level, const std::vector<Subject>& subjects, const Field& field,
                            const Value& value) {
    if (field.role == FieldRole::None) {
        const Names inside = field.refers == Refers::Group ? namesIn(value) : Names{};
        for (const Entity& entity : selectedEntities(level, {subjects})) {
            if (std::ranges::count(inside, placed(entity).id) > 0) return failure("A group cannot be inside itself");
        }
        return changeEntities(level, subjects, [&](Entity& entity) { recordOf(entity).set(field, value); });
    }
    EditChain chain{level};
    for (const Subject& subject : subjects) {
        if (const auto found = findEntity(chain.level, subject))
            chain.add(carryGroup(chain.level, std::get<Group>(found->entity), field, value));
    }
    return std::move(chain.patch);
}

bool descendsFrom(const Weapons& weapons, std::string name, const std::string& ancestor) {
    while (name != ancestor && !builtInWeapons().contains(name)) name = weapons.at(name).base;
    return name == ancestor;
}

/// After a change to one weapon, brings along every value that it and its heirs took from their bases.
void inherit(const Weapons& before, Weapons& after, const std::string& name, bool ownValuesToo) {
    if (ownValuesToo) {
        const Weapon oldDefaults = weaponDefaults(before, name);
        const Weapon newDefaults = weaponDefaults(after, name);
        const Record weapon(after.at(name));
        for (const Field& field : weapon.fields()) {
            const bool inherited =
                field.role != FieldRole::Base && weapon.get(field) == RecordView(oldDefaults).get(field);
            if (inherited) weapon.set(field, RecordView(newDefaults).get(field));
        }
    }
    for (const auto& [heir, weapon] : after) {
        if (weapon.base == name && heir != name) inherit(before, after, heir, true);
    }
}

}  // namespace

Result<Patch> setField(const Level& level, const std::vector<Subject>& subjects, const Field& field,
                       const Value& value) {
    assert(std::ranges::all_of(subjects, [&](const Subject& each) { return each.part == subjects.front().part; }));
    if (const auto objection = field.objection(value)) return failure(fmt::format("{} {}", field.label, *objection));
    if (const auto name = unknownName(level, field, value))
        return failure(fmt::format("This level has nothing called \"{}\" that fits here", *name));
    if (field.role == FieldRole::Storey && std::get<double>(value) >= level.maze.storeyCount())
        return failure(fmt::format("The highest storey of this level is {}", level.maze.storeyCount() - 1));
    if (subjects.empty()) return Patch{};
    if (field.role == FieldRole::Id) {
        if (subjects.size() > 1) return failure("Ids must differ, so set them one at a time");
        return rename(level, subjects.front(), std::get<std::string>(value));
    }
    if (subjects.front().part == partOf<Group>()) return setGroupField(level, subjects, field, value);
    if (isEntity(subjects.front().part))
        return changeEntities(level, subjects, [&](Entity& entity) { recordOf(entity).set(field, value); });

    Level after = level;
    for (const Subject& subject : subjects) {
        const auto record = recordOf(after, subject);
        if (!record || record->get(field) == value) continue;
        const bool rebased = field.role == FieldRole::Base;
        if (rebased && builtInWeapons().contains(subject.name)) return failure("A built-in weapon has no other base");
        if (rebased && descendsFrom(level.settings.weapons, std::get<std::string>(value), subject.name)) {
            return failure("A weapon cannot be based on itself");
        }
        record->set(field, value);
        if (subject.part == Part::Weapon)
            inherit(level.settings.weapons, after.settings.weapons, subject.name, rebased);
    }
    Patch patch;
    if (after.maze.cell != level.maze.cell || after.maze.origin != level.maze.origin) {
        // Things stay in their cells.
        const Motion motion{
            .from = level.maze.origin, .to = after.maze.origin, .scale = after.maze.cell / level.maze.cell};
        patch = changeEntities(level, selectionOfAll(level).subjects,
                               [&](Entity& entity) { motion.carry(recordOf(entity)); });
        motion.carry(Record(after.player));
    }
    patch.append(replacement(level.maze, after.maze));
    patch.append(replacement(level.player, after.player));
    patch.append(replacement(level.settings, after.settings));
    return patch;
}

}  // namespace mazewright
