#include "core/base/printable.h"

#include <array>
#include <bit>
#include <cstdint>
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
    const auto byte = [&](std::size_t index) { return static_cast<std::uint8_t>(text[index]); };
    const auto bytes = static_cast<std::size_t>(std::countl_one(byte(0)));
    if (bytes == 0) return Character{byte(0)};
    if (bytes == 1 || bytes > 4 || bytes > text.size()) return std::nullopt;
    std::uint32_t code = byte(0) & (0x7fU >> bytes);
    for (std::size_t index = 1; index < bytes; ++index) {
        if (std::countl_one(byte(index)) != 1) return std::nullopt;
        code = code << 6 | (byte(index) & 0x3fU);
    }
    constexpr std::array<std::uint32_t, 3> kLeastCodes{0x80, 0x800, 0x10000};
    const bool isSurrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < kLeastCodes.at(bytes - 2) || code > 0x10ffff || isSurrogate) return std::nullopt;
    return Character{code, bytes};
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
