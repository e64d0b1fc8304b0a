// The plan's signs for keys, pickups, switches, triggers, teleporters, lights and links.
#include <QPainter>

#include "core/exchange/plan/plan_painter.h"

namespace mazewright {

void PlanPainter::paintRing(Vec2 at, double radius, const QColor& color, Qt::PenStyle style) {
    QColor fill = color;
    fill.setAlpha(60);
    setPen(color, 1.5, style);
    painter_.setBrush(fill);
    painter_.drawEllipse(toPoint(at), radius, radius);
}

void PlanPainter::paintKind(const Key& key) {
    const double size = std::max(0.5, pixels(7));
    const auto point = [&](double x, double z) { return toPoint(key.at + Vec2{x, z} * size); };
    painter_.setBrush(Qt::NoBrush);
    for (const auto& [color, width] : {std::pair(QColor(0, 0, 0, 150), 0.44), {QColor(inkOfKey(key.name)), 0.26}}) {
        painter_.setPen(QPen(color, size * width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.drawEllipse(point(-0.55, 0), size * 0.36, size * 0.36);
        painter_.drawPolyline(QPolygonF{point(-0.15, 0), point(0.9, 0), point(0.9, 0.4)});
        painter_.drawLine(point(0.48, 0), point(0.48, 0.32));
    }
}

void PlanPainter::paintKind(const Pickup& pickup) {
    const double half = std::max(0.32, pixels(4));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor(pickup.health > 0 ? ink::kHealth : ink::kPickup));
    painter_.drawRoundedRect(toRect(Area{pickup.at, pickup.at}.grown(half)), half / 3, half / 3);
    painter_.setPen(QPen(QColor(0x1b2410), half / 3, Qt::SolidLine, Qt::RoundCap));
    for (const Vec2 arm : {Vec2{half / 2, 0}, Vec2{0, half / 2}})
        painter_.drawLine(toPoint(pickup.at - arm), toPoint(pickup.at + arm));
}

void PlanPainter::paintKind(const Switch& control) {
    const double size = std::max(0.34, pixels(5));
    const auto point = [&](double x, double z) { return toPoint(control.at + Vec2{x, z} * size); };
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor(ink::kSwitch));
    painter_.drawPolygon(QPolygonF{point(-1.25, 0), point(0, -1.25), point(1.25, 0), point(0, 1.25)});
    painter_.setPen(QPen(Qt::white, size / 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (control.kind == SwitchKind::Lever) {
        painter_.drawLine(point(-0.35, 0.4), point(0.25, -0.3));
        paintDisc(control.at + Vec2{0.25, -0.3} * size, size * 0.28, Qt::white);
    } else if (control.isTimed()) {
        painter_.drawPolyline(QPolygonF{point(0, -0.6), point(0, 0), point(0.45, 0.2)});  // The hands of a clock.
    } else {
        paintDisc(control.at, size * 0.42, Qt::white);
    }
}

void PlanPainter::paintKind(const Trigger& trigger) {
    QStringList numbers;  // The course may pass it twice.
    const Names& course = level_.settings.race.checkpoints;
    for (std::size_t index = 0; index < course.size(); ++index) {
        if (course[index] == trigger.id) numbers << QString::number(index + 1);
    }
    if (!numbers.isEmpty()) return paintCheckpoint(trigger, numbers.join(", "));
    paintRing(trigger.at, std::max(trigger.radius, pixels(3)), ink::kTrigger, Qt::DashLine);
}

void PlanPainter::paintKind(const Teleporter& teleporter) {
    const double radius = std::max(teleporter.radius, pixels(4));
    paintRing(teleporter.at, radius, ink::kTeleporter, teleporter.to ? Qt::SolidLine : Qt::DotLine);
    if (teleporter.to) paintRing(teleporter.at, radius * 0.6, ink::kTeleporter);
    paintDisc(teleporter.at, radius * 0.2, ink::kTeleporter);
}

void PlanPainter::paintKind(const Light& light) {
    const double size = std::max(0.4, pixels(6));
    const QColor color = QColor::fromRgb(light.color.rgb);
    for (const auto& [ink, width] : {std::pair(QColor(0, 0, 0, 150), 0.34), {color, 0.18}}) {
        painter_.setPen(QPen(ink, size * width, Qt::SolidLine, Qt::RoundCap));
        for (int ray = 0; ray < 8; ++ray) {
            const Vec2 way = directionOf(45.0 * ray) * size;
            painter_.drawLine(toPoint(light.at + way * 0.72), toPoint(light.at + way));
        }
        paintDisc(light.at, size * (0.3 + width / 2), ink);
    }
}

void PlanPainter::paint(const Arrow& arrow, double width) {
    const auto isHere = [&](const Solid& end) { return isOnStorey(atHeight(end.centre, (end.bottom + end.top) / 2)); };
    const Vec2 from = arrow.tail.centre;
    const Vec2 way = normalized(arrow.head.centre - from);
    if (!isInView(Area::between(from, arrow.head.centre)) || (!isHere(arrow.tail) && !isHere(arrow.head))) return;
    const auto toRim = [&](const Solid& end) {
        return way * std::min(end.halfSize.z + pixels(2), distance(from, arrow.head.centre) / 2);
    };
    const Vec2 tip = arrow.head.centre - toRim(arrow.head);
    const QColor color = arrow.sense == LinkSense::Enables ? style_.link : QColor(arrow.ink);
    setPen(color, width, arrow.sense == LinkSense::Shuts ? Qt::DashLine : Qt::DotLine);
    painter_.drawLine(toPoint(from + toRim(arrow.tail)), toPoint(tip));
    const Vec2 back = way * pixels(5 + 2 * width);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawPolygon(
        QPolygonF{toPoint(tip), toPoint(tip - back + rightOf(back) / 2), toPoint(tip - back - rightOf(back) / 2)});
}

}  // namespace mazewright
