// The plan's signs for harmful floor, enemies and checkpoints.
#include <QPainter>

#include "core/exchange/plan/plan_painter.h"
#include "core/level/cells.h"

namespace mazewright {

/// Stripes, since a harmful floor may be of any material.
void PlanPainter::paintHarmfulFloors(const CellRange& cells) {
    const Maze& maze = level_.maze;
    const int stripes = static_cast<int>(std::clamp(maze.cell * scale_ / 12, 1.0, 4.0));
    QList<QLineF> lines;
    forEachCell(cells, [&](Cell cell) {
        if (maze.styleOf(maze.at(blockOf(cell))).damage == 0) return;
        const auto point = [&](double x, double z) { return toPoint(maze.cornerOf(cell) + Vec2{x, z} * maze.cell); };
        for (int stripe = 0; stripe < stripes; ++stripe) {
            const double share = (stripe + 0.5) / stripes;
            lines << QLineF(point(share, 0), point(0, share)) << QLineF(point(1, share), point(share, 1));
        }
    });
    painter_.setRenderHint(QPainter::Antialiasing);
    setPen(ink::kHarm, 1.2);
    painter_.drawLines(lines);
    painter_.setRenderHint(QPainter::Antialiasing, false);
}

/// A shooter has four spikes and a chaser eight.
void PlanPainter::paintEnemy(const Target& target, Vec2 at, double radius, const QColor& color) {
    const int corners = target.chase > 0 ? 16 : 8;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner)
        star << toPoint(at + directionOf(360.0 * corner / corners) * (radius * (corner % 2 == 0 ? 1.55 : 0.85)));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawPolygon(star);
    if (radius < pixels(5)) return;
    paintDisc(at, radius * 0.6, QColor(0x171a20));
    if (target.attack.weapon) paintDisc(at, radius * 0.28, ink::kShot);
}

void PlanPainter::paintCheckpoint(const Trigger& trigger, const QString& label) {
    const double radius = std::max(trigger.radius, pixels(3));
    paintRing(trigger.at, radius, ink::kCheckpoint);
    if (radius < pixels(7)) return;
    paintNumbers(style_.wall, [&](const QTransform& toView) {
        const QPointF centre = toView.map(toPoint(trigger.at));
        QFont font = painter_.font();
        font.setBold(true);
        font.setPixelSize(static_cast<int>(std::clamp(radius * scale_, 9.0, 15.0)));
        painter_.setFont(font);
        painter_.drawText(QRectF(centre - QPointF(100, 20), QSizeF(200, 40)), Qt::AlignCenter, label);
    });
}

}  // namespace mazewright
