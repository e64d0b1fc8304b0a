#include "core/level/references.h"

#include <unordered_map>

#include "core/base/ink.h"
#include "core/level/custom_map.h"
#include "core/level/typed_fields.h"

namespace mazewright {
namespace {

/// Calls `visit(entity, field, id)` for every link, and if asked for every place in a group.
void forEachLinkedId(const Level& level, bool withGroups, auto visit) {
    forEachKind([&]<class Kind>() {
        for (const Field& field : entityFields(partOf<Kind>())) {
            if (!isLink(field.refers) || (field.refers == Refers::Group && !withGroups)) continue;
            for (const Kind& entity : *level.list<Kind>()) {
                for (const std::string& id : namesIn(RecordView(entity).get(field))) visit(entity, field, id);
            }
        }
    });
}

/// Adds the slots of a field that are not there yet.
void addSlots(std::vector<LinkSlot>& slots, const RecordView& record, const Field& field) {
    const Names keys = field.type == FieldType::Custom ? std::get<Custom>(record.get(field))->keys : Names(1);
    for (const std::string& key : keys) {
        if (std::ranges::count(slots, LinkSlot{&field, key}) == 0) slots.push_back({&field, key});
    }
}

}  // namespace

Names namesIn(const Value& value) {
    if (const auto* map = std::get_if<Custom>(&value)) {
        Names all;
        for (std::size_t entry = 0; entry < (*map)->keys.size(); ++entry)
            std::ranges::move(wordsIn((*map)->items[entry]), std::back_inserter(all));
        return all;
    }
    if (const auto* name = std::get_if<std::string>(&value)) return {*name};
    const auto* names = std::get_if<Names>(&value);
    return names != nullptr ? *names : Names{};
}

void setNames(const Record& record, const Field& field, const Names& names) {
    record.set(field, field.type == FieldType::Names ? Value(names) : names.empty() ? Value() : Value(names.front()));
}

void changeNames(const Record& record, Refers refers, const std::function<void(Names&)>& change) {
    std::vector<LinkSlot> slots;
    for (const Field& field : record.fields()) {
        if (field.refers == refers) addSlots(slots, record, field);
    }
    for (const LinkSlot& slot : slots) {
        Names names = linksAt(record, slot);
        change(names);
        setLinksAt(record, slot, names);
    }
}

std::vector<LinkSlot> linkSlotsOf(const RecordView& one, const RecordView& other) {
    std::vector<LinkSlot> slots;
    for (const Field& field : one.fields()) {
        if (!isLink(field.refers)) continue;
        addSlots(slots, one, field);
        addSlots(slots, other, field);
    }
    return slots;
}

Names linksAt(const RecordView& record, const LinkSlot& slot) {
    const Value value = record.get(*slot.field);
    if (slot.field->type != FieldType::Custom) return namesIn(value);
    const CustomData* entry = entryOf(*std::get<Custom>(value), slot.key);
    return entry != nullptr ? wordsIn(*entry) : Names{};
}

void setLinksAt(const Record& record, const LinkSlot& slot, const Names& ids) {
    if (slot.field->type != FieldType::Custom) return setNames(record, *slot.field, ids);
    if (linksAt(record, slot) == ids) return;
    Custom map = std::get<Custom>(record.get(*slot.field));
    const CustomData* before = entryOf(*map, slot.key);
    const bool isList = ids.size() > 1 || (before != nullptr && before->form == CustomData::Form::List);
    CustomData list{CustomData::Form::List};
    std::ranges::transform(ids, std::back_inserter(list.items), wordData);
    setEntry(map, slot.key, ids.empty() ? CustomData{} : isList ? list : list.items.front());
    record.set(*slot.field, map);
}

bool refersTo(const RecordView& record, Refers refers, const std::function<bool(const std::string&)>& matches) {
    return std::ranges::any_of(record.fields(), [&](const Field& field) {
        return field.refers == refers && std::ranges::any_of(namesIn(record.get(field)), std::cref(matches));
    });
}

std::vector<Subject> linkedTo(const Level& level, const std::function<bool(const std::string&)>& matches) {
    std::vector<Subject> found;
    forEachLinkedId(level, !level.groups->empty(),
                    [&](const auto& entity, const Field& /*field*/, const std::string& id) {
                        if (matches(id)) found.push_back(subjectOf(entity));
                    });
    return found;
}

void changeLinks(const Record& record, const std::function<void(Names&)>& change) {
    for (const Refers refers : {Refers::Fact, Refers::Teleporter, Refers::Group, Refers::Entity})
        changeNames(record, refers, change);
}

std::vector<const Trigger*> checkpointsOf(const Level& level) {
    std::vector<const Trigger*> course;
    if (level.settings.race.checkpoints.empty()) return course;
    std::unordered_map<std::string_view, const Trigger*> byId;
    for (const Trigger& trigger : *level.triggers) byId.emplace(trigger.id, &trigger);
    for (const std::string& id : level.settings.race.checkpoints) {
        if (byId.contains(id)) course.push_back(byId.at(id));
    }
    return course;
}

void forEachLink(const Level& level, const std::function<void(const Arrow&)>& visit) {
    const std::vector<const Trigger*> course = checkpointsOf(level);
    for (std::size_t leg = level.settings.race.laps > 1 ? 0 : 1; leg < course.size(); ++leg) {
        const Trigger& from = *course[(leg + course.size() - 1) % course.size()];
        const Trigger& to = *course[leg];
        if (&from != &to)
            visit({subjectOf(from), subjectOf(to), outlineOf(level.maze, from), outlineOf(level.maze, to),
                   LinkSense::Races, ink::kCheckpoint});
    }
    std::unordered_map<std::string_view, std::pair<Subject, Solid>> ends;
    forEachLinkedId(level, false, [&]<class Owner>(const Owner& entity, const Field& field, const std::string& id) {
        if (ends.empty()) {
            forEachEntity(level, [&]<class Kind>(const Kind& end, std::size_t) {
                if (isLink(Kind::kKind.linkedAs) || !level.objects->empty())
                    ends[end.id] = {subjectOf(end), outlineOf(level.maze, end)};
            });
        }
        if (!ends.contains(id)) return;
        const auto& [other, outline] = ends.at(id);
        const Solid own = outlineOf(level.maze, entity);
        if constexpr (std::is_same_v<Owner, Object>) {
            const EntityType* type = typeOf(level.settings, entity);
            const Color color = type != nullptr ? type->color : EntityType{}.color;
            return visit({subjectOf(entity), other, own, outline, LinkSense::Mentions, 0xff000000U | color.rgb});
        }
        if (field.refers == Refers::Teleporter)
            return visit({subjectOf(entity), other, own, outline, LinkSense::LeadsTo, ink::kTeleporter});
        if (std::is_same_v<Owner, Target>)
            return visit({other, subjectOf(entity), outline, own, LinkSense::Summons, ink::kTrigger});
        const bool shuts = field.key == "closes_after";
        visit({other, subjectOf(entity), outline, own, shuts ? LinkSense::Shuts : LinkSense::Enables,
               shuts ? ink::kTarget : ink::kDoor});
    });
}

std::vector<Arrow> arrowsOf(const Level& level, const std::vector<Subject>& subjects) {
    constexpr std::size_t kMostArrows = 200;
    std::vector<Arrow> arrows;
    if (subjects.empty()) return arrows;
    const auto chosen = serialsOf(subjects);
    forEachLink(level, [&](const Arrow& arrow) {
        if (chosen.contains(arrow.from.serial) || chosen.contains(arrow.to.serial)) arrows.push_back(arrow);
    });
    const auto offer = [&](const Key& key, const Door& door) {
        if (door.key && sameName(*door.key, key.name) && arrows.size() < kMostArrows)
            arrows.push_back({subjectOf(key), subjectOf(door), outlineOf(level.maze, key), outlineOf(level.maze, door),
                              LinkSense::Unlocks, inkOfKey(key.name)});
    };
    for (const Key& key : *level.keys) {
        if (!chosen.contains(key.serial) || arrows.size() >= kMostArrows) continue;
        for (const Door& door : *level.doors) offer(key, door);
    }
    for (const Door& door : *level.doors) {
        if (!chosen.contains(door.serial) || arrows.size() >= kMostArrows) continue;
        for (const Key& key : *level.keys) {
            if (!chosen.contains(key.serial)) offer(key, door);
        }
    }
    return arrows;
}

}  // namespace mazewright
