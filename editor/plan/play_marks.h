#pragma once

#include "core/exchange/plan/plan_painter.h"
#include "editor/play/play_session.h"

namespace mazewright {

/// The entities as a play-test has them now, with its player, camera and shots. For the plan and the minimap.
void paintPlayMarks(PlanPainter& plan, const PlaySession& session, bool keepsSecrets = false);
/// The way that a play-test took, with its hits, misses and crashes.
void paintRunMarks(PlanPainter& plan, const Recording& recording);

}  // namespace mazewright
