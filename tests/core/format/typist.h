#pragma once

#include <functional>

#include "core/base/random.h"
#include "core/level/level.h"

namespace mazewright::test {

/// Whether something is as it was, between the level that a text held and the edited one.
using Holds = std::function<bool(const Level& before, const Level& after)>;

/// A line that a Typist wrote, and what it depends on.
struct TypedLine {
    std::string text = {};
    std::string comment = {};                   ///< Each in a file is different.
    std::vector<std::string> unknownKeys = {};  ///< Likewise.
    std::vector<Holds> values = {};             ///< While all hold, no edit has touched the line.
    std::vector<Holds> things = {};             ///< That the entities or definitions on the line still exist.
};

/// A random level as a careless hand might type it: block and flow styles mixed, comments and blank lines at every
/// position and indentation, texts under `|` and `>`, anchors, merge keys and unknown keys. It shares no code with the
/// writer.
std::vector<TypedLine> typeLevel(Random& random);

}  // namespace mazewright::test
