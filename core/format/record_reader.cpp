#include "core/format/record_reader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/names.h"
#include "core/base/number_text.h"
#include "core/base/yaml_number.h"
#include "core/format/custom_yaml.h"
#include "core/yaml/syntax_errors.h"

namespace mazewright {

KeyReader::KeyReader(Report& report, const YamlNode& written, std::string_view what)
    : report_(report), map_(written.resolved()), what_(what), members_(membersOf(map_, KeyCase::Ignored)) {
    constexpr std::size_t kUsualKeyCount = 16;
    known_.reserve(kUsualKeyCount);
    if (map_.isMap() || map_.isNull()) return;
    report.refuse(
        map_, fmt::format("{} must be a map of keys and values, as in {{key: value}}, not {}", what, described(map_)));
}

const YamlNode* KeyReader::take(std::string_view key, int since) {
    if (since > report_.version) {
        if (!members_.empty()) tooNew_.emplace_back(key, since);
        return nullptr;
    }
    known_.push_back(key);
    const auto matches = [&](const YamlMember& member) { return sameName(member.name(), key); };
    const auto found = std::find_if(members_.begin(), members_.end(), matches);
    if (found == members_.end()) return nullptr;
    if (const auto twin = std::find_if(found + 1, members_.end(), matches); twin != members_.end()) {
        refuseDuplicateKey(report_, *found->key, *twin->key);
    }
    const YamlNode* value = found->value;
    members_.erase(found);
    report_.versionUsed = std::max(report_.versionUsed, since);
    return value;
}

const YamlNode& KeyReader::require(std::string_view key, std::string_view example) {
    if (const YamlNode* value = take(key)) return *value;
    for (const YamlMember& member : members_) {
        if (!lowerCase(member.name()).starts_with(std::string(key) + ':')) continue;
        report_.refuse(*member.key, fmt::format("a space is missing after the colon; write '{}: {}'", key, example));
    }
    report_.refuse(map_, fmt::format("{} needs '{}'; add '{}: {}'", what_, key, key, example));
}

void KeyReader::warnOfTheRest() {
    for (const YamlMember& member : members_) {
        const std::string& name = member.name();
        const std::string_view beforeColon = std::string_view(name).substr(0, name.find(':'));
        if (beforeColon.size() < name.size() && std::ranges::count(known_, lowerCase(beforeColon)) > 0) {
            report_.refuse(*member.key, fmt::format("a space is missing after the colon in {}; add one", cited(name)));
        }
        report_.noteUnknownKey(member);
        report_.warn(*member.key, [&] {
            for (const auto& [key, since] : tooNew_) {
                if (!sameName(name, key)) continue;
                return fmt::format(
                    "unknown key {} in {} has no effect; it needs version {} of the format, and this "
                    "file declares version {}",
                    cited(name), what_, since, report_.version);
            }
            return fmt::format("unknown key {} in {} has no effect; the nearest known key is '{}'", cited(name), what_,
                               nearestName(name, known_));
        });
    }
}

std::pair<std::string_view, std::string_view> splitKey(std::string_view key) {
    const std::size_t point = key.find('.');
    if (point == std::string_view::npos) return {{}, key};
    return {key.substr(0, point), key.substr(point + 1)};
}

void readFields(const ValueReader& values, KeyReader& keys, const Record& record) {
    const auto readField = [&](KeyReader& from, const Field& field) {
        const std::string_view key = splitKey(field.key).second;
        const YamlNode* node = from.take(key, field.version);
        if (node == nullptr && field.isRequired) {
            node =
                &from.require(key, field.choices.empty() ? "..." : fmt::format("[{}]", fmt::join(field.choices, ", ")));
        }
        if (node != nullptr) record.set(field, values.read(field, *node));
    };
    std::string_view lastGroup;
    for (const Field& field : record.fields()) {
        const std::string_view group = splitKey(field.key).first;
        if (group.empty()) readField(keys, field);
        if (group.empty() || group == std::exchange(lastGroup, group)) continue;
        const YamlNode* map = keys.take(group, field.version);
        if (map == nullptr || (field.implied && sameName(map->resolved().text, field.noneWord))) continue;
        const std::string what = cited(group);
        KeyReader inner(values.report(), *map, what);
        for (const Field& member : record.fields()) {
            if (splitKey(member.key).first != group) continue;
            if (member.implied && map->resolved().isMap()) record.set(member, *member.implied);
            readField(inner, member);
        }
        inner.warnOfTheRest();
    }
}

void readRecord(const ValueReader& values, const YamlNode& map, std::string_view what, const Record& record) {
    KeyReader keys(values.report(), map, what);
    readFields(values, keys, record);
    keys.warnOfTheRest();
}

CustomData unknownKeysOf(const YamlNode& map, const FieldTable& fields, int version, std::string_view group) {
    CustomData unknown{CustomData::Form::Map};
    for (const YamlMember& member : membersOf(map, KeyCase::Ignored)) {
        const std::string name = lowerCase(member.name());
        const auto isIt = [&](const Field& field) {
            return field.version <= version && splitKey(field.key) == std::pair(group, std::string_view(name));
        };
        const auto isInIt = [&](const Field& field) {
            return field.version <= version && splitKey(field.key).first == name;
        };
        if (std::ranges::any_of(fields, isIt)) continue;
        const bool isGroup = group.empty() && !name.empty() && std::ranges::any_of(fields, isInIt);
        CustomData value = isGroup ? unknownKeysOf(*member.value, fields, version, name) : customOf(*member.value);
        if (isGroup && value.keys.empty()) continue;
        unknown.keys.push_back(isGroup ? name : member.name());
        unknown.items.push_back(std::move(value));
    }
    return unknown;
}

void checkVersion(Report& report, const YamlNode& root, std::string_view key, int newest, std::string_view noun) {
    const std::string start = fmt::format("a {} starts with '{}: 1'", noun, key);
    if (root.isBlank()) throw Refusal({"the file is empty; " + start});
    const std::vector<YamlMember> members = membersOf(root, KeyCase::Ignored);
    const auto valueOf = [&](std::string_view name) {
        const auto found =
            std::ranges::find_if(members, [&](const YamlMember& member) { return sameName(member.name(), name); });
        return found == members.end() ? nullptr : &found->value->resolved();
    };
    const YamlNode* node = valueOf(key);
    if (node == nullptr) {
        const char* instead = valueOf("mazewright") != nullptr ? "a level, " : "";
        if (valueOf("mazewright-run") != nullptr) instead = "a run, ";
        if (valueOf("mazewright-pack") != nullptr) instead = "a pack's list of levels, ";
        report.refuse(root, fmt::format("this is {}not a {}; {}", instead, noun, start));
    }
    const double version = yamlNumber(node->text).value_or(0);
    if (version > newest) {
        report.refuse(
            *node,
            fmt::format(
                "the file has format version {}, and this program reads up to version {}; use a newer Mazewright",
                numberText(version), newest));
    }
    if (version < 1 || version != std::floor(version)) {
        report.refuse(*node, fmt::format("{} is not a format version; {}", described(*node), start));
    }
    report.version = static_cast<int>(version);
}

}  // namespace mazewright
