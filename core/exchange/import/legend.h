#pragma once

#include "core/exchange/import/maze_draft.h"

namespace mazewright {

/// Gives every symbol a meaning: the user's, else its reader's, else a guess, and warns of the doubtful ones. Where
/// the walls cannot be told from the floor it refuses, and leaves those symbols without a meaning.
Result<void> settleLegend(MazeDraft& draft, const Legend& chosen);

}  // namespace mazewright
