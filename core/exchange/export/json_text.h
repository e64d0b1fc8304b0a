#pragma once

#include "core/level/custom_data.h"

namespace mazewright {

/// Indented JSON. Numbers keep their spelling, which a JSON library would lose: `1.10`, or an id of twenty digits.
/// A plain scalar that JSON cannot spell, such as `012`, becomes a string.
std::string jsonText(const CustomData& tree);
/// The same on one line.
std::string compactJsonText(const CustomData& tree);

}  // namespace mazewright
