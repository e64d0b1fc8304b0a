#pragma once

#include "core/base/names.h"
#include "core/format/level_yaml.h"
#include "core/yaml/yaml_document.h"

namespace mazewright {

constexpr std::string_view kLevelVersionKey = "mazewright";

struct LevelSource {
    LevelSource(std::string_view bytes, const YamlRules& rules) : document(bytes, rules) {}

    YamlDocument document;
    Level level;  ///< As it was read: its entities are in the order of the document's lists.
    std::vector<YamlMember> unknownKeys;
    int version = 1;      ///< What the text declares.
    int versionUsed = 1;  ///< That of its newest key, even one at its default.
};

/// The name that a key under `weapons`, `materials` or `sheets` defines. A built-in name counts in any letter case.
template <class T>
std::string definedName(const std::string& key, const std::map<std::string, T>& builtIn) {
    return builtIn.contains(lowerCase(key)) ? lowerCase(key) : key;
}

}  // namespace mazewright
