// The plan's signs for objects and groups.
#include <QPainter>

#include "core/exchange/plan/plan_painter.h"

namespace mazewright {

void PlanPainter::paintKind(const Object& object) { paintRing(object.at, 0.35, ink::kSprite); }

void PlanPainter::paintKind(const Group& group) { paintRing(group.at, 0.25, ink::kSelection); }

}  // namespace mazewright
