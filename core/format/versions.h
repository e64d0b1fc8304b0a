#pragma once

#include <map>

#include "core/format/level_yaml.h"
#include "core/yaml/draft.h"
#include "core/yaml/report.h"

namespace mazewright {

/// The first version of the format with `maze.heights`, `maze.ceilings` and `storeys`, which are in no field table.
constexpr int kHeightVersion = 2;

/// What goes before a key of the designer's own when the format comes to use its name.
constexpr std::string_view kOwnKeyPrefix = "own_";

/// The loss that tells of such a change of name.
std::string renamingLoss(std::string_view from, std::string_view to, int version);

/// Takes the maps of a source from its version of the format to the one that is being written.
class VersionChange {
public:
    VersionChange(int from, int to) : from_(from), to_(to) {}

    int to() const { return to_; }
    /// Whether a key that came with version `since` can be written. Call before looking it up: it renames a key of the
    /// designer's that would gain a meaning, and removes one of the format's that would lose it.
    bool admits(MapDraft& map, std::string_view key, int since);
    /// The unknown keys of an entity that is written anew, renamed in the same way.
    CustomData carried(CustomData unknown, const FieldTable& fields);
    /// One for each name that was changed.
    Warnings losses(const Report& source) const;

private:
    struct Renaming {
        const YamlNode* first = nullptr;  ///< The key in the source, if it has one.
        std::size_t count = 0;
    };

    std::string rename(const std::string& key, const YamlNode* node, const std::vector<std::string>& taken);

    int from_;
    int to_;
    std::map<std::pair<std::string, std::string>, Renaming> renamings_;  ///< By the old name and the new.
};

}  // namespace mazewright
