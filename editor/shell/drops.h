#pragma once

#include "editor/shell/file_commands.h"

namespace mazewright {

/// Lets files be dropped on the window. A model becomes a prop, an image on a surface its material, and anything else
/// is opened.
void takeDrops(QWidget& window, Workspace& workspace, FileCommands& files);

/// Adds the command that asks for a model file.
void addModelCommands(Workspace& workspace, Actions& actions, QMenu& menu, const FileCommands& files);

}  // namespace mazewright
