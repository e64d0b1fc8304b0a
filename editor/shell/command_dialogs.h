#pragma once

#include "editor/shell/actions.h"

namespace mazewright {

/// Finds a command by some of its words, and runs it.
void searchCommands(QWidget* parent, Actions& actions);
void editShortcuts(QWidget* parent, Actions& actions);

}  // namespace mazewright
