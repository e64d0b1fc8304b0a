#pragma once

#include "core/format/record_writer.h"

namespace mazewright {

/// The items of `storeys`, which may be null. Refuses what is no list, or is over the limit.
std::span<const YamlNode* const> storeyItems(const Report& report, const YamlNode* written);
/// Adds a storey for each item. The maze must have its size and its legend.
void readStoreys(const ValueReader& values, std::span<const YamlNode* const> items, Maze& maze);

/// The storeys above the ground, as a change to `written`, which shows those of `before`. Nothing if none is written
/// and none is needed. `hasLines` tells that the map round it is a block, so that pictures can have lines.
std::optional<Draft> draftStoreys(const RecordWriter& records, const Maze& maze, const YamlNode* written,
                                  const Maze& before, bool hasLines);

}  // namespace mazewright
