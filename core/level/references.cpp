#include "core/level/references.h"

#include <unordered_map>

namespace mazewright {
namespace {

/// Calls `visit(entity, id)` for every link.
void forEachLinkedId(const Level& level, auto visit) {
    forEachKind([&]<class Kind>() {
        for (const Field& field : entityFields(partOf<Kind>())) {
            if (field.refers != Refers::Target) continue;
            for (const Kind& entity : *level.list<Kind>()) {
                for (const std::string& id : namesIn(RecordView(entity).get(field))) visit(entity, id);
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
    forEachLinkedId(level, [&](const auto& entity, const std::string& id) {
        if (matches(id)) found.push_back(subjectOf(entity));
    });
    return found;
}

void forEachLink(const Level& level, const std::function<void(const Solid&, const Solid&)>& visit) {
    std::unordered_map<std::string_view, const Target*> ends;
    forEachLinkedId(level, [&](const auto& entity, const std::string& id) {
        if (ends.empty()) {
            for (const Target& target : *level.targets) ends[target.id] = &target;
        }
        if (ends.contains(id)) visit(outlineOf(level.maze, entity), outlineOf(level.maze, *ends.at(id)));
    });
}

}  // namespace mazewright
