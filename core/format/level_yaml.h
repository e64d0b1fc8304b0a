#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/level/level.h"

namespace mazewright {

constexpr int kLevelFormatVersion = 1;
constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20U;

/// The text that a level was read from, with the position of every value. Immutable.
struct LevelSource;

struct ReadLevel {
    Level level;
    std::shared_ptr<const LevelSource> source;  ///< Null for a level that did not come from YAML.
    Warnings warnings;
};

/// Reads the bytes of a level file. Image paths are resolved against `folder`, which must be absolute.
Result<ReadLevel> readLevelYaml(std::string_view bytes, const std::filesystem::path& folder);

/// The bytes of a level file that will stand in `folder`. With a source, only what differs from it is rewritten, so
/// that comments, unknown keys and layout stay; entities are matched by serial. A source serves for any number of
/// saves.
std::string writeLevelYaml(const Level& level, const std::filesystem::path& folder,
                           const LevelSource* source = nullptr);

/// `custom` data as one line of YAML, and back. Absent data is the empty text.
std::string customText(const CustomData& data);
Result<CustomData> parseCustom(std::string_view text);

}  // namespace mazewright
