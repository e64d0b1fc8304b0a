#pragma once

#include <span>
#include <string>

namespace mazewright {

/// Where a text under `|` or `>` ends in a file that is being written. It has no closing sign.
struct TextBlockEnd {
    std::size_t offset = 0;  ///< The end of its last line.
    std::size_t indent = 0;  ///< Of its lines.
    bool keepsBlankLines = false;
};

/// Keeps what now follows each text block from being read as part of it: a comment that is indented as far moves to
/// the left, and blank lines lose their spaces. The ends are in the order of the text.
std::string withTextBlocksClosed(std::string_view text, std::span<const TextBlockEnd> ends);

}  // namespace mazewright
