#pragma once

#include <QStatusBar>

#include "editor/shell/workspace.h"

namespace mazewright {

/// Says what the tool in hand will do and where the pointer is, and holds the snapping step.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workspace& workspace);
};

}  // namespace mazewright
