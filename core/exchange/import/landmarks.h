#pragma once

#include "core/exchange/import/maze_draft.h"

namespace mazewright {

/// Stands the player at the start of a draft whose cells are laid. Without any marks, two openings in the border are
/// the start and the exit.
void placePlayer(MazeDraft& draft);

}  // namespace mazewright
