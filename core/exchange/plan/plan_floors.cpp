#include <QPainter>

#include "core/base/number_text.h"
#include "core/exchange/plan/plan_painter.h"
#include "core/level/cells.h"

namespace mazewright {
namespace {

constexpr double kLeastMarkedCell = 12;    // Pixels.
constexpr double kLeastNumberedCell = 24;  // Pixels.

/// How strongly a height tints a floor. The first rise must show, and the last still differ from the one before.
float tintOf(int rises) {
    return rises == 0 ? 0 : static_cast<float>(0.08 - 0.62 * std::expm1(-std::abs(rises) / 12.0));
}

}  // namespace

QColor PlanPainter::floorColorOf(Mark mark) const {
    const std::optional<int> rises = risesOf(mark);
    if (!rises) return style_.hole;
    QColor tint = *rises > 0 ? style_.raised : style_.sunken;
    if (style_.floor.alpha() > 0) return *rises == 0 ? style_.floor : blended(style_.floor, tint, tintOf(*rises));
    tint.setAlphaF(tintOf(*rises));
    return tint;
}

void PlanPainter::paintFloors(const CellRange& cells) {
    const Maze& maze = level_.maze;
    for (int row = cells.first.row; row <= cells.last.row; ++row) {
        const auto looksOf = [&](int column) {
            const Cell cell{column, row, storey_};
            return std::pair(maze.at(floorOf(cell)), maze.isSolid(blockOf(cell)) ? kOpen : maze.at(blockOf(cell)));
        };
        for (int first = cells.first.column, last = first; first <= cells.last.column; first = ++last) {
            while (last < cells.last.column && looksOf(last + 1) == looksOf(first)) ++last;
            const auto [floor, patch] = looksOf(first);
            if (floor == kOpen && patch == kOpen) continue;
            const bool isLaid = patch != kOpen && floor != kHole;
            const QColor color =
                isLaid ? blended(floorColorOf(floor), colors_.of(level_.settings, maze.materialOf(patch)), 0.35F)
                       : floorColorOf(floor);
            painter_.fillRect(toRect(areaOf(maze, {{first, row}, {last, row}}).grown(pixels(0.002))), color);
        }
    }
}

/// A step has a thin line. A drop has a strong one with ticks on its low side, as a cliff has on a map.
void PlanPainter::paintDrops(const CellRange& cells) {
    const Maze& maze = level_.maze;
    const bool hasTicks = maze.cell * scale_ >= kLeastMarkedCell;
    const int ticks = static_cast<int>(std::clamp(maze.cell * scale_ / 7, 2.0, 8.0));
    QList<QLineF> steps;
    QList<QLineF> drops;
    QList<QLineF> crosses;
    forEachCell(cells, [&](Cell cell) {
        const auto corners = solidOf(maze, floorOf(cell)).corners();
        const std::optional<double> here = floorHeight(maze, cell);
        // A hole in the ground has no bottom.
        if (!here && hasTicks && storey_ == 0)
            crosses << QLineF(toPoint(corners[0]), toPoint(corners[2]))
                    << QLineF(toPoint(corners[1]), toPoint(corners[3]));
        for (std::size_t side = 0; side < kSides; ++side) {
            const std::optional<double> there = floorHeight(maze, stepped(cell, side));
            if (there <= here || !leadsOn(maze, cell, side)) continue;
            const Vec2 from = corners.at(side);
            const Vec2 to = corners.at(turned(side, 1));
            const bool isStep = here && there.value_or(0) - *here <= level_.player.step + 1e-6;
            (isStep ? steps : drops) << QLineF(toPoint(from), toPoint(to));
            const Vec2 inward = rightOf(normalized(to - from)) * std::min(pixels(5), maze.cell / 6);
            for (int tick = 0; tick < ticks && hasTicks && !isStep; ++tick) {
                const Vec2 place = mix(from, to, (tick + 0.5) / ticks);
                drops << QLineF(toPoint(place), toPoint(place + inward));
            }
        }
    });
    const auto stroke = [&](const QList<QLineF>& lines, int alpha) {
        QColor color = style_.wall;
        color.setAlpha(alpha);
        painter_.setPen(QPen(color, 0));
        painter_.drawLines(lines);
    };
    stroke(crosses, 36);
    stroke(steps, 90);
    stroke(drops, 200);
}

void PlanPainter::paintNumbers(const QColor& color, const std::function<void(const QTransform&)>& paint) {
    const QTransform toView = painter_.worldTransform();
    painter_.save();
    painter_.resetTransform();
    QFont font = painter_.font();
    font.setPixelSize(level_.maze.cell * scale_ < 40 ? 9 : 11);
    painter_.setFont(font);
    painter_.setPen(color);
    paint(toView);
    painter_.restore();
}

/// One number, in metres, at the north-west of each stretch of one height.
void PlanPainter::paintHeights(const CellRange& cells) {
    const Maze& maze = level_.maze;
    if (maze.cell * scale_ < kLeastNumberedCell) return;
    paintNumbers(style_.wall, [&](const QTransform& toView) {
        forEachCell(cells, [&](Cell cell) {
            const Mark mark = maze.at(floorOf(cell));
            const auto goesOn = [&](std::size_t side) {
                const Cell next = stepped(cell, side);
                return leadsOn(maze, cell, side) && maze.at(floorOf(next)) == mark &&
                       visible_.contains(maze.cornerOf(next));
            };
            const int rises = risesOf(mark).value_or(0);
            if (rises == 0 || !isFree(maze, cell) || goesOn(0) || goesOn(3)) return;
            const QString metres =
                QString::fromStdString(numberText(std::round(std::abs(rises) * maze.rise * 100) / 100));
            const QPointF corner = toView.map(toPoint(maze.cornerOf(cell) + Vec2{1, 1} * (maze.wallThickness / 2)));
            painter_.drawText(corner + QPointF(5, painter_.font().pixelSize() + 4), (rises > 0 ? u'+' : u'−') + metres);
        });
    });
}

}  // namespace mazewright
