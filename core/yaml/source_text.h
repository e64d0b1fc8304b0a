#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace mazewright {

constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20U;

enum class LineEnd : std::uint8_t { Lf, CrLf, Cr };

/// A file as UTF-8 with `\n` line ends, and what it takes to store it again as it was.
struct SourceText {
    std::string text;
    std::string_view encoding;  ///< As iconv names it.
    bool hasBom = false;
    std::vector<LineEnd> lineEnds;  ///< One for each `\n` of the text.
};

/// Refuses bytes that are too many, or are not text.
Result<SourceText> decodeText(std::string_view bytes);
/// Stores `text` the way that `original` was stored. Lines that the two share keep their own line ends.
std::string encodeLike(const SourceText& original, std::string_view text);

/// The number of bytes at the start of the text that are whole UTF-8 characters.
std::size_t validUtf8Length(std::string_view text);
/// The lines without their ends. A text that ends in `\n` has an empty last line.
std::vector<std::string_view> linesOf(std::string_view text);
Diagnostic diagnosticAt(std::string_view text, std::size_t offset, std::string message);

}  // namespace mazewright
