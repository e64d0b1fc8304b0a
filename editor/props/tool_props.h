#pragma once

#include "editor/props/props.h"
#include "editor/tools/toolbox.h"

namespace mazewright {

/// The selection with its handles, and what the tool in hand shows under the pointer.
void addToolProps(Props& props, const Document& document, const Toolbox& toolbox, const Sight& sight);

}  // namespace mazewright
