#pragma once

#include "core/exchange/import/image/layout.h"
#include "core/exchange/import/maze_draft.h"

namespace mazewright {

/// Says what a layout leaves out or may have misread. The draft's colours have their meanings.
void warnOfLayout(const PictureLayout& layout, bool isBlurred, MazeDraft& draft);

}  // namespace mazewright
