#pragma once

#include "editor/play/play_settings.h"

class QWidget;

namespace mazewright {

/// A key of a command that works during play.
struct CommandKey {
    QString command;
    QKeySequence key;
};

/// Changes hold as they are made. It points out the game keys that keep one of `commands` from its key.
void editPlaySettings(QWidget* parent, PlaySettings& settings, const std::vector<CommandKey>& commands);

}  // namespace mazewright
