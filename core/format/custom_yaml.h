#pragma once

#include "core/level/custom_data.h"
#include "core/yaml/draft.h"

namespace mazewright {

/// With aliases and merge keys written out. An unquoted scalar that would need quotes on one line is Text.
CustomData customOf(const YamlNode& written);

/// `data` as a change to the node `written`, which reads as `before`. Both are null for a value that is new.
Draft draftData(const CustomData& data, const YamlNode* written = nullptr, const CustomData* before = nullptr);

}  // namespace mazewright
