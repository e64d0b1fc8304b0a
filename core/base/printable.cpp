#include "core/base/printable.h"

#include <cstdint>
#include <locale>
#include <optional>

#include <fmt/format.h>

namespace mazewright {
namespace {

struct Character {
    std::uint32_t code = 0;
    std::size_t bytes = 1;
};

/// Nothing unless the text starts with well-formed UTF-8.
std::optional<Character> firstCharacter(std::string_view text) {
    static const auto& codec = std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
    const auto* first = reinterpret_cast<const char8_t*>(text.data());
    const char8_t* read = first;
    char32_t code = 0;
    char32_t* written = nullptr;
    std::mbstate_t state{};
    codec.in(state, first, first + text.size(), read, &code, &code + 1, written);
    // GCC 12's codec lets surrogates through.
    if (read == first || (code >= 0xd800 && code <= 0xdfff)) return std::nullopt;
    return Character{code, static_cast<std::size_t>(read - first)};
}

/// Unicode's categories Cc, Zl and Zp, and its property Bidi_Control.
bool steersText(std::uint32_t code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || code == 0x61c || code == 0x200e || code == 0x200f ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

std::string escapeFor(std::uint32_t code) {
    if (code == '\n') return "\\n";
    if (code == '\r') return "\\r";
    if (code == '\t') return "\\t";
    return code < 0x20 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
}

}  // namespace

std::string printable(std::string_view text) {
    std::string shown;
    shown.reserve(text.size());
    while (!text.empty()) {
        const auto character = firstCharacter(text);
        if (!character) {
            shown += fmt::format("\\x{:02x}", static_cast<std::uint8_t>(text.front()));
        } else if (steersText(character->code)) {
            shown += escapeFor(character->code);
        } else {
            shown += text.substr(0, character->bytes);
        }
        text.remove_prefix(character ? character->bytes : 1);
    }
    return shown;
}

}  // namespace mazewright
