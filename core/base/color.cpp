#include "core/base/color.h"

#include <array>
#include <charconv>

#include <fmt/format.h>

#include "core/base/names.h"

namespace mazewright {
namespace {

constexpr auto kNamedColors = std::to_array<std::pair<std::string_view, std::uint32_t>>(
    {{"black", 0x000000}, {"white", 0xffffff},  {"gray", 0x808080},   {"grey", 0x808080},    {"silver", 0xc0c0c0},
     {"red", 0xff0000},   {"maroon", 0x800000}, {"orange", 0xffa500}, {"yellow", 0xffff00},  {"gold", 0xffd700},
     {"olive", 0x808000}, {"lime", 0x00ff00},   {"green", 0x008000},  {"teal", 0x008080},    {"cyan", 0x00ffff},
     {"blue", 0x0000ff},  {"navy", 0x000080},   {"purple", 0x800080}, {"magenta", 0xff00ff}, {"pink", 0xffc0cb},
     {"brown", 0xa52a2a}, {"tan", 0xd2b48c},    {"beige", 0xf5f5dc},  {"skyblue", 0x87ceeb}});

}  // namespace

std::string colorText(Color color) { return fmt::format("#{:06x}", color.rgb); }

std::optional<Color> parseColor(std::string_view text) {
    for (const auto& [name, rgb] : kNamedColors) {
        if (sameName(name, text)) return Color{rgb};
    }
    if (!text.starts_with('#')) return std::nullopt;
    std::string digits(text.substr(1));
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    Color color;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, color.rgb, 16).ptr != end) return std::nullopt;
    return color;
}

}  // namespace mazewright
