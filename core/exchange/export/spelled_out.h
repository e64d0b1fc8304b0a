#pragma once

#include <filesystem>

#include "core/format/data_tree.h"
#include "core/level/level.h"

namespace mazewright {

/// The level for another program's loader, which need not know the rules: each field whose default follows from
/// another has its value, objects have all their values, entities have ids, and images are relative to `folder`.
Level spelledOut(Level level, const std::filesystem::path& folder);

/// The keys of a level file, without the entities and the two pictures.
DataTree settingsTree(const Level& level, int version);

}  // namespace mazewright
