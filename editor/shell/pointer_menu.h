#pragma once

#include "editor/shell/actions.h"
#include "editor/shell/workspace.h"

namespace mazewright {

/// Opens a menu for what is under the pointer on a right click in either view, and adds the command that does the same.
void addPointerMenu(Workspace& workspace, Actions& actions, QMenu& menu);

}  // namespace mazewright
