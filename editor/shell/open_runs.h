#pragma once

#include "editor/shell/workspace.h"

namespace mazewright {

/// Whether a file says that it is a run.
bool isRunFile(const QString& path);
/// Plays a run of the open level on the timeline.
void watchRunFile(Workspace& workspace, const QString& path);
/// Shows runs of the open level as a heat map on the plan. A folder stands for the runs in it.
void showRunsAsHeatMap(Workspace& workspace, const QStringList& paths);

}  // namespace mazewright
