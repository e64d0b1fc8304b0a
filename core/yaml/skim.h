#pragma once

#include "core/yaml/yaml_document.h"

namespace mazewright {

/// Refuses a text that is over a limit in a fraction of the time that parsing takes, and with no memory.
/// It may overlook some, so the parser checks too.
void refuseBySkimming(const Report& report, const YamlRules& rules);

}  // namespace mazewright
