#pragma once

#include "core/exchange/import/maze_draft.h"

namespace mazewright {

/// Makes a playable level of a draft whose symbols all have a meaning, and warns if it looks like a misreading.
Result<ReadLevel> assembleLevel(MazeDraft draft);

}  // namespace mazewright
