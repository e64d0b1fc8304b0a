#pragma once

#include "editor/tools/stamp.h"
#include "editor/tools/tool.h"

namespace mazewright {

/// The Select tool proper. Unlike the one that other tools hand a drag to, it takes groups as a whole.
std::unique_ptr<Tool> makeGroupSelectTool(Workbench& bench);
std::unique_ptr<Tool> makeStampTool(Workbench& bench, const Stamp& stamp);
std::unique_ptr<Tool> makeObjectTool(Workbench& bench);
std::unique_ptr<Tool> makeRulerTool(Workbench& bench);

}  // namespace mazewright
