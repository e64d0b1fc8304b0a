// The plan's sign for props.
#include <QPainter>

#include "core/exchange/plan/plan_painter.h"

namespace mazewright {

void PlanPainter::paintKind(const Prop& prop) { paintRing(prop.at, 0.4, ink::kSprite); }

}  // namespace mazewright
