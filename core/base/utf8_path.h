#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mazewright {

// All text in the program is UTF-8. On Windows, a path would take plain `char`s for the system's 8-bit code page.

inline std::filesystem::path pathFrom(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

/// With `/` between its parts.
inline std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

}  // namespace mazewright
