// The plan's signs for ceilings, openings and the faces of walls.
#include <QPainter>

#include "core/base/number_text.h"
#include "core/exchange/plan/plan_painter.h"
#include "core/level/aperture.h"
#include "core/level/ceiling.h"

namespace mazewright {

/// As on a builder's plan, what is overhead is dashed. Each stretch of one height says it at its south-east.
void PlanPainter::paintCeilings(const CellRange& cells) {
    constexpr double kLeastCellWithHeight = 16;  // Pixels.
    const Maze& maze = level_.maze;
    QColor ink = style_.wall;
    QList<QLineF> edges;
    std::vector<std::pair<Vec2, double>> heights;
    ink.setAlpha(20);
    forEachCell(cells, [&](Cell cell) {
        const std::optional<double> height = ceilingHeight(maze, cell);
        if (!height || !isFree(maze, cell)) return;
        const Solid slab = solidOf(maze, ceilingOf(cell));
        painter_.fillRect(toRect(slab.bounds()), ink);
        const auto corners = slab.corners();
        bool goesOn = false;
        for (std::size_t side = 0; side < kSides; ++side) {
            if (!leadsOn(maze, cell, side)) continue;
            const std::optional<double> beside = ceilingHeight(maze, stepped(cell, side));
            if (beside < height) edges << QLineF(toPoint(corners.at(side)), toPoint(corners.at(turned(side, 1))));
            goesOn = goesOn || (beside == height && (side == 1 || side == 2));
        }
        if (!goesOn) heights.emplace_back(corners[2], *height - maze.elevationOf(storey_));
    });
    ink.setAlpha(170);
    setPen(ink, 1, Qt::DashLine);
    painter_.drawLines(edges);
    if (maze.cell * scale_ < kLeastCellWithHeight) return;
    paintNumbers(ink, [&](const QTransform& toView) {
        for (const auto& [corner, height] : heights) {
            const QString text = u'↑' + QString::fromStdString(numberText(std::round(height * 100) / 100));
            const QPointF end = toView.map(toPoint(corner - Vec2{1, 1} * (maze.wallThickness / 2)));
            painter_.drawText(end - QPointF(QFontMetricsF(painter_.font()).horizontalAdvance(text) + 4, 5), text);
        }
    });
}

/// A face of its own material is a stripe. A window has lines along both faces, an arch dashes, and a pane is blue.
void PlanPainter::paintFacesAndOpening(Site site) {
    const Maze& maze = level_.maze;
    const Style& style = maze.styleOf(maze.at(site));
    const std::optional<Aperture> aperture = apertureOf(maze, site);
    Solid solid = solidOf(maze, site);
    const auto line = [&](const Solid& shape, Vec2 from, Vec2 to) {
        painter_.drawLine(toPoint(shape.toWorld(from)), toPoint(shape.toWorld(to)));
    };
    for (std::size_t side = 0; side < kSides; ++side) {
        const bool isEnd = site.layer != Layer::Block && (site.layer == Layer::NorthEdge) != (side % 2 == 0);
        const Site beside = blockOf(stepped(cellOf(site), side));
        const bool isCovered = site.layer == Layer::Block && maze.contains(beside) && maze.isSolid(beside) &&
                               solidOf(maze, beside).top >= solid.top;
        if (!style.faces.at(side) || isEnd || isCovered) continue;
        solid.forward = directionOf(90.0 * static_cast<double>(side));
        const double out =
            -(site.layer == Layer::Block ? maze.cell / 2 : std::max(maze.wallThickness / 2, pixels(2))) - pixels(1);
        const double end = maze.cell / 2;
        const double gap =
            aperture && std::abs(dot(aperture->hole.forward, solid.forward)) > 0.5 ? aperture->hole.halfSize.x : 0;
        painter_.setPen(
            QPen(colors_.of(level_.settings, *style.faces.at(side)), pixels(2), Qt::SolidLine, Qt::FlatCap));
        for (const double sign : {-1, 1}) line(solid, {sign * gap, out}, {sign * end, out});
    }
    if (!aperture) return;
    const Solid& hole = aperture->hole;
    const double depth = std::max(hole.halfSize.z, pixels(1.5));
    setPen(style_.wall, 1, style.opening == Opening::Window ? Qt::SolidLine : Qt::DotLine);
    if (style.opening != Opening::Doorway) {
        for (const double z : {-depth, depth}) line(hole, {-hole.halfSize.x, z}, {hole.halfSize.x, z});
    }
    if (!style.pane) return;
    setPen(QColor(0x3fa9f5), 2);
    line(hole, {-hole.halfSize.x, 0}, {hole.halfSize.x, 0});
}

}  // namespace mazewright
