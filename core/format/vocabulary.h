#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <unordered_map>

#include "core/level/field.h"
#include "core/level/level.h"

namespace mazewright {

/// Names that a file may write in any letter case.
class NameSet {
public:
    template <class T>
    void addKeysOf(const std::map<std::string, T>& named) {
        for (const auto& entry : named) add(entry.first);
    }
    /// The name as it was defined, or null. One with the very same letters comes first.
    const std::string* find(const std::string& name) const;
    std::vector<std::string_view> all() const { return {exact_.begin(), exact_.end()}; }

private:
    void add(const std::string& name);

    std::set<std::string> exact_;
    std::map<std::string, std::string> byLowerCase_;
};

/// What the names and paths in one file refer to.
struct Vocabulary {
    Vocabulary(const Settings& settings, const std::filesystem::path& fileFolder);

    /// An image or model as the file has it, to its form in memory, and back. Built-in names stay as they are.
    std::string imageInMemory(Refers refers, const std::string& written) const;
    std::string imageInFile(Refers refers, const std::string& image) const;

    std::filesystem::path folder;
    std::map<Refers, NameSet> names;                         ///< Of the weapons and of each catalogue.
    std::unordered_map<std::string, const EntityKind*> ids;  ///< With the kinds of their entities.
    int storeys = kMaxStoreys;                               ///< With the ground.
};

constexpr bool isFile(Refers refers) {
    return refers == Refers::Texture || refers == Refers::SheetImage || refers == Refers::ModelFile;
}

}  // namespace mazewright
