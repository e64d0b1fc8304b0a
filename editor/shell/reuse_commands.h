#pragma once

#include "editor/shell/actions.h"
#include "editor/shell/workspace.h"

namespace mazewright {

/// Fills a menu with the commands for groups and prefabs, and shows what the document and the library have to say.
void addReuseCommands(Workspace& workspace, Actions& actions, QMenu& menu);

/// The palette, with the shelf of prefabs and types above it.
QWidget* withPrefabShelf(QWidget* palette, Workspace& workspace, Actions& actions);

}  // namespace mazewright
