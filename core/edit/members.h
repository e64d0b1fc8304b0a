#pragma once

#include "core/base/result.h"
#include "core/level/patch.h"
#include "core/level/subject.h"

namespace mazewright {

/// The names that a field may refer to. For materials, sheets and skies, the built-in ones too.
std::vector<std::string> namesFor(const Level& level, Refers refers);

/// The movers, cameras, weapons or styles of a level, or its own materials or sheets.
std::vector<std::string> membersOf(const Level& level, Part part);
/// Defines a new weapon, material, sheet or style.
Result<Patch> addMember(const Level& level, const Subject& member);
/// Removes a weapon, material, sheet or style, unless something would miss it.
Result<Patch> removeMember(const Level& level, const Subject& member);

}  // namespace mazewright
