#pragma once

#include "core/yaml/report.h"

namespace mazewright {

// The slips that people make in YAML, each with its place and its mend.

/// Each of these three refuses only if it finds the slip.
void refuseConflictMarkers(const Report& report);
/// Looks at the white space that starts the line of `offset`.
void refuseBadIndentation(const Report& report, std::size_t offset);
/// Looks after each colon between two offsets.
void refuseNoBreakSpace(const Report& report, std::size_t from, std::size_t to);

[[noreturn]] void refuseOpenQuote(const Report& report, std::size_t offset);
[[noreturn]] void refuseDuplicateKey(const Report& report, const YamlNode& first, const YamlNode& second);

/// Whether a map's entry is the `5` of `{radius: 1,5}`, which YAML takes for a key without a value.
bool followsDecimalComma(const TextScan& scan, const YamlNode& key, const YamlNode& value);

struct ParserStop {
    std::string_view message;  ///< yaml-cpp's.
    std::size_t offset = 0;
    std::size_t understood = 0;  ///< The end of the last whole value.
    const YamlNode* openBracket = nullptr;
    const YamlNode* lastQuote = nullptr;  ///< The last whole value, if it is in quotes.
};

/// Rewords yaml-cpp's complaint, and moves it to the likely cause.
[[noreturn]] void refuseSyntax(const Report& report, const ParserStop& stop);

}  // namespace mazewright
