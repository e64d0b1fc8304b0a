#pragma once

#include "core/exchange/import/maze_draft.h"

namespace mazewright {

/// Gives a meaning to each symbol of a draft, which are colours, the commonest first. `lineColor` is that of its thin
/// walls, if it has them. A patch that is a start or an exit, by the guess or by `chosen`, shrinks to one cell.
void guessColors(MazeDraft& draft, std::optional<QRgb> lineColor, const Legend& chosen);

}  // namespace mazewright
