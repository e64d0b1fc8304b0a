#pragma once

#include "editor/play/game_keys.h"
#include "editor/shell/actions.h"

namespace mazewright {

/// Finds a command by some of its words, and runs it.
void searchCommands(QWidget* parent, Actions& actions);
/// It says when a new key is one of the game's.
void editShortcuts(QWidget* parent, Actions& actions, const GameKeys& gameKeys);

}  // namespace mazewright
