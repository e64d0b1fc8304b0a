#include "core/format/versions.h"

#include <fmt/format.h>

#include "core/base/names.h"
#include "core/edit/definitions.h"
#include "core/format/record_reader.h"
#include "core/level/catalogue.h"
#include "core/level/subject.h"

namespace mazewright {

int formatVersionOf(const Level& level) {
    int version = level.maze.isFlat() && !level.maze.hasOwnCeilings() ? 1 : kHeightVersion;
    forEachCatalogue([&](const auto& catalogue) {
        if (!(level.settings.*catalogue.own).empty()) version = std::max(version, catalogue.version);
    });
    const auto weigh = [&](const RecordView& record, auto usual) {
        for (const Field& field : record.fields()) {
            if (field.version > version && record.get(field) != usual(field)) version = field.version;
        }
    };
    for (int index = 0; index < static_cast<int>(Part::FirstKind); ++index) {
        std::vector<std::string> names = definedNames(level, Part{index});
        if (names.empty()) names.emplace_back();
        for (const std::string& name : names) {
            const Subject subject{Part{index}, 0, name};
            if (const auto record = viewOf(level, subject))
                weigh(*record, [&](const Field& field) { return defaultOf(level, subject, field); });
        }
    }
    forEachKind([&]<class Kind>() {
        const Kind blank;
        for (const Kind& entity : *level.list<Kind>()) {
            version = std::max(version, Kind::kKind.version);
            weigh(RecordView(entity), [&](const Field& field) { return RecordView(blank).get(field); });
        }
    });
    return version;
}

std::string renamingLoss(std::string_view from, std::string_view to, int version) {
    return fmt::format("the name of your own key {}, which means something else in version {}; it becomes {}",
                       cited(from), version, cited(to));
}

bool VersionChange::admits(MapDraft& map, std::string_view key, int since) {
    if (since > to_) {
        if (since <= from_ && map.find(key) != nullptr) map.erase();
        return false;
    }
    // It may be there more than once, in other letter cases.
    while (since > from_ && map.find(key) != nullptr) {
        std::vector<std::string> taken;
        for (const YamlMember& member : map.members()) taken.push_back(member.name());
        map.rename(rename(map.found().name(), map.found().key, taken));
    }
    return true;
}

CustomData VersionChange::carried(CustomData unknown, const FieldTable& fields) {
    for (std::string& key : unknown.keys) {
        // Under the name of a map that was known already stand its own unknown keys.
        const auto takesName = [&, name = lowerCase(key)](const Field& field) {
            return field.version <= to_ &&
                   (field.key == name || (field.version > from_ && splitKey(field.key).first == name));
        };
        if (std::ranges::any_of(fields, takesName)) key = rename(key, nullptr, unknown.keys);
    }
    return unknown;
}

std::string VersionChange::rename(const std::string& key, const YamlNode* node, const std::vector<std::string>& taken) {
    std::string name = key;
    do {
        name.insert(0, kOwnKeyPrefix);
    } while (std::ranges::any_of(taken, [&](const std::string& other) { return sameName(other, name); }));
    Renaming& renaming = renamings_[{key, name}];
    if (renaming.first == nullptr || (node != nullptr && node->begin < renaming.first->begin)) renaming.first = node;
    ++renaming.count;
    return name;
}

Warnings VersionChange::losses(const Report& source) const {
    Warnings all;
    for (const auto& [names, renaming] : renamings_) {
        const std::string places = renaming.count > 1 ? fmt::format(" in {} places", renaming.count) : "";
        all.push_back({renamingLoss(names.first, names.second, to_) + places,
                       renaming.first == nullptr ? 0 : source.lineOf(*renaming.first)});
    }
    std::ranges::stable_sort(all, {}, &Diagnostic::line);
    return all;
}

}  // namespace mazewright
