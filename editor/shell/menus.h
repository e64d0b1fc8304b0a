#pragma once

#include "editor/shell/actions.h"
#include "editor/shell/workspace.h"

namespace mazewright {

class FileCommands;

// Each fills one menu with its actions.

void addEditCommands(Workspace& workspace, Actions& actions, QMenu& menu);
void addToolCommands(Workspace& workspace, Actions& actions, QMenu& menu);
void addHeightCommands(Workspace& workspace, Actions& actions, QMenu& menu);
void addViewCommands(Workspace& workspace, Actions& actions, QMenu& menu);
void addPlayCommands(Workspace& workspace, Actions& actions, QMenu& menu);
void addRunCommands(Workspace& workspace, Actions& actions, QMenu& menu, const FileCommands& files);
/// Those that the editor and the stand-alone player share.
void addPlayControls(QWidget& parent, PlayMode& play, Actions& actions, QMenu* menu);
/// Opens a menu for what is under the pointer on a right click in either view, and adds the command that does the same.
void addPointerMenu(Workspace& workspace, Actions& actions, QMenu& menu);
/// Opens the same menu for a thing in a list.
void openMenuFor(Workspace& workspace, Actions& actions, const Subject& thing, QPoint onScreen);

}  // namespace mazewright
