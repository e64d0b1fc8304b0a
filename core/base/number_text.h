#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mazewright {

/// The shortest plain decimal that reads back exactly: no exponent, no locale, no minus zero.
std::string numberText(double number);
/// A finite decimal number that fills the whole text, in any locale.
std::optional<double> parseNumber(std::string_view text);

}  // namespace mazewright
