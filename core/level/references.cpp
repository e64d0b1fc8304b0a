#include "core/level/references.h"

#include <unordered_map>

#include "core/base/ink.h"

namespace mazewright {
namespace {

/// Calls `visit(entity, field, id)` for every link.
void forEachLinkedId(const Level& level, auto visit) {
    forEachKind([&]<class Kind>() {
        for (const Field& field : entityFields(partOf<Kind>())) {
            if (!isLink(field.refers)) continue;
            for (const Kind& entity : *level.list<Kind>()) {
                for (const std::string& id : namesIn(RecordView(entity).get(field))) visit(entity, field, id);
            }
        }
    });
}

}  // namespace

Names namesIn(const Value& value) {
    if (const auto* name = std::get_if<std::string>(&value)) return {*name};
    const auto* names = std::get_if<Names>(&value);
    return names != nullptr ? *names : Names{};
}

void setNames(const Record& record, const Field& field, const Names& names) {
    record.set(field, field.type == FieldType::Names ? Value(names) : names.empty() ? Value() : Value(names.front()));
}

void changeNames(const Record& record, Refers refers, const std::function<void(Names&)>& change) {
    for (const Field& field : record.fields()) {
        if (field.refers != refers) continue;
        Names names = namesIn(record.get(field));
        change(names);
        setNames(record, field, names);
    }
}

bool refersTo(const RecordView& record, Refers refers, const std::function<bool(const std::string&)>& matches) {
    return std::ranges::any_of(record.fields(), [&](const Field& field) {
        return field.refers == refers && std::ranges::any_of(namesIn(record.get(field)), std::cref(matches));
    });
}

std::vector<Subject> linkedTo(const Level& level, const std::function<bool(const std::string&)>& matches) {
    std::vector<Subject> found;
    forEachLinkedId(level, [&](const auto& entity, const Field& /*field*/, const std::string& id) {
        if (matches(id)) found.push_back(subjectOf(entity));
    });
    return found;
}

void changeLinks(const Record& record, const std::function<void(Names&)>& change) {
    for (const Refers refers : {Refers::Fact, Refers::Teleporter, Refers::Group}) changeNames(record, refers, change);
}

void forEachLink(const Level& level, const std::function<void(const Arrow&)>& visit) {
    std::unordered_map<std::string_view, std::pair<Subject, Solid>> ends;
    forEachLinkedId(level, [&](const auto& entity, const Field& field, const std::string& id) {
        if (field.refers == Refers::Group) return;
        if (ends.empty()) {
            forEachEntity(level, [&]<class Kind>(const Kind& end, std::size_t) {
                if (isLink(Kind::kKind.linkedAs)) ends[end.id] = {subjectOf(end), outlineOf(level.maze, end)};
            });
        }
        if (!ends.contains(id)) return;
        const auto& [other, outline] = ends.at(id);
        const Solid own = outlineOf(level.maze, entity);
        if (field.refers == Refers::Teleporter)
            return visit({subjectOf(entity), other, own, outline, LinkSense::LeadsTo, ink::kTeleporter});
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
