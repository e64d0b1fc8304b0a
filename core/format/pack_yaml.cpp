#include "core/format/pack_yaml.h"

#include <fmt/format.h>

#include "core/format/record_reader.h"
#include "core/yaml/spelling.h"
#include "core/yaml/yaml_document.h"

namespace mazewright {
namespace {

constexpr std::string_view kPackVersionKey = "mazewright-pack";
constexpr int kPackFormatVersion = 1;

PackList readPackList(Report& report, const YamlNode& root) {
    checkVersion(report, root, kPackVersionKey, kPackFormatVersion, "list of levels");
    const Vocabulary vocabulary({}, {});
    const ValueReader values(report, vocabulary);
    const auto text = [&](std::string_view key, const YamlNode& node) {
        return std::get<std::string>(values.read(looseField(key, FieldType::Text), node));
    };
    KeyReader keys(report, root, "the list of levels");
    keys.take(kPackVersionKey);
    PackList list;
    if (const YamlNode* node = keys.take("name")) list.name = text("name", *node);
    const YamlNode& levels = keys.require("levels", "[first.yaml, second.yaml]").resolved();
    if (!levels.isList()) report.refuse(levels, "'levels' must be a list of files, as in [first.yaml, second.yaml]");
    for (const YamlNode* item : levels.items) list.levels.push_back(text("levels", *item));
    keys.warnOfTheRest();
    list.warnings = report.warnings();
    return list;
}

}  // namespace

Result<PackList> readPackYaml(std::string_view bytes) {
    try {
        const std::string tooMany = fmt::format("a pack holds at most {} levels", kMaxPackLevels);
        const YamlDocument document(
            bytes, {.countedLists = {"levels"}, .maxItems = kMaxPackLevels, .tooManyItems = tooMany.c_str()});
        Report report(document.text());
        return readPackList(report, document.root());
    } catch (const Refusal& refusal) {
        return failure(refusal.cause);
    }
}

std::string writePackYaml(const PackList& list) {
    std::string yaml =
        fmt::format("{}: {}\nname: {}\nlevels:\n", kPackVersionKey, kPackFormatVersion, spellText(list.name));
    for (const std::string& level : list.levels) yaml += "  - " + spellText(level) + '\n';
    return yaml;
}

}  // namespace mazewright
