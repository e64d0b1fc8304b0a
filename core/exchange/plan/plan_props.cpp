// Props on the plan: each is its model from above, inside its box.
#include <QPainter>

#include "core/exchange/plan/plan_painter.h"
#include "core/exchange/props/model_cache.h"

namespace mazewright {

void PlanPainter::paintKind(const Prop& prop) {
    constexpr double kLeastPicture = 7;  // Pixels. A smaller prop is a patch of its colour.
    const ModelRef model = modelNamed(level_.settings, prop.model);
    Solid box = outlineOf(level_.maze, prop);
    const Vec2 half = model->isPlaceholder ? box.halfSize : onFloor(model->size) * (prop.scale / 2);
    if (!prop.size) box.halfSize = half;
    if (2 * std::max(half.x, half.z) < pixels(kLeastPicture)) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(model->color);
        return paintShape(box, 1);
    }

    painter_.save();
    painter_.translate(toPoint(prop.at));
    painter_.rotate(prop.facing);
    painter_.setRenderHint(QPainter::SmoothPixmapTransform);
    painter_.drawImage(toRect({-half, half}), model->top);
    painter_.restore();

    QColor ink = style_.wall;
    ink.setAlpha(150);
    setPen(ink, 1, prop.solid && prop.size ? Qt::SolidLine : Qt::DotLine);
    painter_.setBrush(Qt::NoBrush);
    paintShape(box);
    // A notch shows the front.
    const double notch = std::min(pixels(3.5), box.halfSize.x);
    const auto point = [&](double across, double ahead) {
        return toPoint(box.toWorld({across, -box.halfSize.z - ahead}));
    };
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(ink);
    painter_.drawPolygon(QPolygonF{point(-notch, 0), point(0, notch), point(notch, 0)});
}

}  // namespace mazewright
