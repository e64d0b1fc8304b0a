#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mazewright {

/// An sRGB colour, as 0xRRGGBB.
struct Color {
    std::uint32_t rgb = 0xffffff;

    int red() const { return static_cast<int>(rgb >> 16U & 0xffU); }
    int green() const { return static_cast<int>(rgb >> 8U & 0xffU); }
    int blue() const { return static_cast<int>(rgb & 0xffU); }
    bool operator==(const Color&) const = default;
};

/// `#rrggbb`.
std::string colorText(Color color);
/// Takes `#rrggbb`, `#rgb` or a common CSS name such as `black`, in any letter case.
std::optional<Color> parseColor(std::string_view text);

}  // namespace mazewright
