#pragma once

#include "core/level/level.h"
#include "core/yaml/report.h"

namespace mazewright {

/// Warns, at their places in the text, of faults in the declarations of types and in the values of objects. They are no
/// errors, since objects do nothing in play. `types` are the entries of that section, by the names that they define.
void warnOfTypes(Report& report, const YamlNode& root, const std::map<std::string, YamlMember>& types,
                 const Level& level);

}  // namespace mazewright
