#pragma once

#include "core/exchange/plan/plan_painter.h"
#include "editor/document/document.h"

namespace mazewright {

/// A frame round each group of the storey, with its name where there is room.
void paintGroupMarks(PlanPainter& plan, const Document& document);

}  // namespace mazewright
