#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace mazewright {

constexpr char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Lowers ASCII letters only, whatever the locale.
inline std::string lowerCase(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) letter = lowerCase(letter);
    return lowered;
}

/// Equal but for the case of ASCII letters.
constexpr bool sameName(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lowerCase(x) == lowerCase(y); });
}

}  // namespace mazewright
