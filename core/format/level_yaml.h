#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/level/level.h"

namespace mazewright {

/// The newest that is read.
constexpr int kLevelFormatVersion = 2;

/// The oldest version of the format that can hold a level, and so the one in which it is written.
int formatVersionOf(const Level& level);

/// The text that a level was read from, with the position of every value. Immutable.
struct LevelSource;

struct ReadLevel {
    Level level;
    std::shared_ptr<const LevelSource> source;  ///< Null for a level that did not come from YAML.
    Warnings warnings;
};

/// Reads the bytes of a level file. Image paths are resolved against `folder`.
Result<ReadLevel> readLevelYaml(std::string_view bytes, const std::filesystem::path& folder);

/// The bytes of a new level file that will stand in `folder`. With an empty folder, image paths stay absolute.
std::string writeLevelYaml(const Level& level, const std::filesystem::path& folder);

/// What is about to be written to a file.
struct FileContent {
    std::string bytes;
    /// What writing it would cost, each as words that can follow "cannot keep". Tell the designer before writing.
    Warnings losses = {};
};

/// Rewrites only what differs from the source, if there is one, so that comments, unknown keys and layout stay.
/// Entities are matched by serial. A source serves for any number of saves.
FileContent rewriteLevelYaml(const Level& level, const std::filesystem::path& folder, const LevelSource* source);

/// The comments and unknown keys that one level file has and another lacks, as losses in the order of their lines.
Warnings wordsLost(const LevelSource& before, const LevelSource& after);
Warnings wordsLost(std::string_view before, std::string_view after, const std::filesystem::path& folder);

/// `custom` data as one line of YAML, and back. Absent data is the empty text.
std::string customText(const CustomData& data);
Result<CustomData> parseCustom(std::string_view text);

}  // namespace mazewright
