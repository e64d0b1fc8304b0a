#pragma once

#include "core/exchange/plan/plan_painter.h"
#include "editor/document/document.h"

namespace mazewright {

/// Writes the names of the entities in view beside them. No label covers another: where they crowd, those of
/// the selection come first, then targets, exits, doors, boxes and sprites.
void paintNames(PlanPainter& plan, const Document& document);

}  // namespace mazewright
