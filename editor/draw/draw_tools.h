#pragma once

#include "editor/draw/draw_list.h"
#include "editor/tools/toolbox.h"

namespace mazewright {

/// The selection with its handles, and what the tool in hand shows under the pointer.
void addToolMarks(DrawList& draws, const Document& document, const Toolbox& toolbox, const Sight& sight);

}  // namespace mazewright
