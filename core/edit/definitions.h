#pragma once

#include "core/base/result.h"
#include "core/level/patch.h"
#include "core/level/subject.h"

namespace mazewright {

/// The names that a field may refer to. For materials, sheets and skies, the built-in ones too.
std::vector<std::string> namesFor(const Level& level, Refers refers);

/// The same, without the kinds of entity that the field does not take.
std::vector<std::string> namesFor(const Level& level, const Field& field);

/// The movers, cameras, weapons or styles of a level, or its own materials or sheets.
std::vector<std::string> definedNames(const Level& level, Part part);
/// Defines a new weapon, material, sheet or style.
Result<Patch> addDefinition(const Level& level, const Subject& definition);
/// Removes a weapon, material, sheet or style, unless something would miss it.
Result<Patch> removeDefinition(const Level& level, const Subject& definition);

}  // namespace mazewright
