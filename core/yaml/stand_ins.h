#pragma once

#include "core/yaml/report.h"

namespace mazewright {

// yaml-cpp refuses two things that are valid: a `?` in an unquoted text in brackets, and JSON's `\ud83d\ude00` for one
// character. It is handed a byte that UTF-8 never has in their place, so every offset stays as it is.

/// The text for the parser.
std::string withStandIns(std::string_view text);
/// Words of the parser's, as they are written.
std::string withoutStandIns(std::string words);
/// The value of a scalar in double quotes, from what the parser made of it. Refuses half a character.
std::string doubleQuotedValue(const Report& report, const YamlNode& node, std::string_view parsed);

}  // namespace mazewright
