#pragma once

#include "core/base/result.h"
#include "core/level/patch.h"
#include "core/level/subject.h"

namespace mazewright {

/// Sets one field of several subjects of one part, or says why the level would not be valid then.
/// Links follow a new id, weapons the values of their base, cells and things their group, and all things a new cell
/// size or origin.
Result<Patch> setField(const Level& level, const std::vector<Subject>& subjects, const Field& field,
                       const Value& value);

}  // namespace mazewright
