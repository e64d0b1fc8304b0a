// The plan's signs for objects and groups.
#include <QPainter>

#include "core/exchange/plan/plan_painter.h"
#include "core/level/typed_fields.h"

namespace mazewright {

/// A kite in its type's colour, whose long end is its front.
void PlanPainter::paintKind(const Object& object) {
    const EntityType* type = typeOf(level_.settings, object);
    const double size = std::max(0.35, pixels(5));
    const Vec2 ahead = directionOf(object.facing) * size;
    const Vec2 side = rightOf(ahead);
    setPen(style_.wall, 1, type != nullptr ? Qt::SolidLine : Qt::DotLine);
    painter_.setBrush(type != nullptr ? QBrush(QColor(type->color.rgb)) : QBrush());
    painter_.drawPolygon(QPolygonF{toPoint(object.at + ahead * 1.4), toPoint(object.at + side - ahead * 0.15),
                                   toPoint(object.at - ahead), toPoint(object.at - side - ahead * 0.15)});
}

/// Groups are an aid to editing and no part of what is built, so only the editor marks them.
void PlanPainter::paintKind(const Group& /*group*/) {}

}  // namespace mazewright
