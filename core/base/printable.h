#pragma once

#include <string>
#include <string_view>

namespace mazewright {

/// Text as one line that a terminal or a label only shows. Control codes, line separators, marks that change the
/// writing direction and bytes that are not UTF-8 are spelled out: `\n`, `\x1b`, `\u202e`. Doing it twice is harmless,
/// and JSON on one line keeps its value, as it can hold only characters that get its own kind of escape.
std::string printable(std::string_view text);

}  // namespace mazewright
