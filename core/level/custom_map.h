// Custom data that is a map, entry by entry.
#pragma once

#include <string_view>

#include "core/level/custom_data.h"

namespace mazewright {

/// Null if there is no such key, or the data is no map.
const CustomData* entryOf(const CustomData& map, std::string_view key);
/// Absent data takes the entry away, and the map with its last entry.
void setEntry(Custom& map, std::string_view key, CustomData data);

/// Whether it is absent, or YAML's null.
bool isUnset(const CustomData& data);
bool isScalar(const CustomData& data);
/// Text that stays text in any YAML reader. It is written without quotes if it is plainly a word.
CustomData wordData(const std::string& text);
/// The text of a scalar, or of those in a list. An unquoted `none` is no word.
std::vector<std::string> wordsIn(const CustomData& data);

}  // namespace mazewright
