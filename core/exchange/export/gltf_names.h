#pragma once

#include <string>
#include <vector>

namespace mazewright {

/// The name without what loaders would replace, or would take for a hint such as Godot's `_wheel`.
std::string portableName(const std::string& name);

/// Portable names, no two alike. One that is portable already stays, unless an earlier one is the same.
std::vector<std::string> distinctNames(const std::vector<std::string>& wanted);

}  // namespace mazewright
