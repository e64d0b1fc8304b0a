#pragma once

#include "editor/tools/tool.h"

namespace mazewright {

/// A click puts down a prop, also on another one. A drag that starts on a prop carries it to another surface.
std::unique_ptr<Tool> makePropTool(Workbench& bench);

/// The prop that a click would put down, without an id or a place.
Prop nextProp(const Workbench& bench);
/// The next props are of this model.
void chooseModel(Workbench& bench, const std::string& model);

}  // namespace mazewright
