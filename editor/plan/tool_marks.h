#pragma once

#include "core/exchange/plan/plan_painter.h"
#include "editor/scene/frame.h"
#include "editor/tools/toolbox.h"

namespace mazewright {

/// The selection with its handles, and what the tool in hand shows under the pointer.
void paintToolMarks(PlanPainter& plan, const Document& document, const Toolbox& toolbox);
/// A small label beside a point of a view.
Panel captionPanel(const QWidget& view, QPointF point, const QString& text);

}  // namespace mazewright
