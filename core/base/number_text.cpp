#include "core/base/number_text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace mazewright {

std::string numberText(double number) {
    if (number == 0) return "0";
    std::array<char, 400> digits{};  // The smallest double takes 326 characters.
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed);
    return {digits.data(), written.ptr};
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const char* end = text.data() + text.size();
    const auto read = std::from_chars(text.data(), end, number);
    if (read.ec != std::errc{} || read.ptr != end || !std::isfinite(number)) return std::nullopt;
    return number;
}

}  // namespace mazewright
