#pragma once

#include <charconv>
#include <cstdint>

#include "core/base/number_text.h"

namespace mazewright {

/// A finite number in any form of YAML 1.2's core schema: decimal, `0x10` or `0o17`.
inline std::optional<double> yamlNumber(std::string_view text) {
    if (!text.starts_with("0x") && !text.starts_with("0o")) return parseNumber(text);
    std::uint64_t whole = 0;
    const char* end = text.data() + text.size();
    const auto read = std::from_chars(text.data() + 2, end, whole, text[1] == 'x' ? 16 : 8);
    if (read.ec != std::errc{} || read.ptr != end) return std::nullopt;
    return static_cast<double>(whole);
}

}  // namespace mazewright
