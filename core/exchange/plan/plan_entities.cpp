#include <QPainter>

#include "core/base/heading.h"
#include "core/exchange/plan/plan_painter.h"
#include "core/level/references.h"

namespace mazewright {

PlanPainter::PlanPainter(QPainter& painter, const Level& level, const PlanStyle& style, MaterialColors& colors,
                         const Area& visible, double pixelsPerMetre, int storey)
    : painter_(painter),
      level_(level),
      style_(style),
      colors_(colors),
      visible_(visible),
      scale_(pixelsPerMetre),
      storey_(std::clamp(storey, 0, level.maze.storeyCount() - 1)) {}

void PlanPainter::setPen(const QColor& color, double width, Qt::PenStyle style) {
    painter_.setPen(QPen(color, pixels(width), style, Qt::RoundCap, Qt::RoundJoin));
}

void PlanPainter::paintShape(const Solid& solid, double margin) {
    Solid grown = solid;
    grown.halfSize = solid.halfSize + Vec2{1, 1} * pixels(margin);
    if (solid.round) {
        painter_.drawEllipse(toPoint(solid.centre), grown.halfSize.x, grown.halfSize.x);
        return;
    }
    QPolygonF polygon;
    for (const Vec2 corner : grown.corners()) polygon << toPoint(corner);
    painter_.drawPolygon(polygon);
}

void PlanPainter::paintDisc(Vec2 at, double radius, const QColor& color) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawEllipse(toPoint(at), radius, radius);
}

void PlanPainter::paintPath(const std::vector<Vec2>& points) {
    constexpr qsizetype kLongestPiece = 48;  // Stroking takes more than linear time.
    QPolygonF piece;
    const auto flush = [&] { painter_.drawPolyline(std::exchange(piece, {})); };
    for (std::size_t from = 0, to = 1; to < points.size(); ++to) {
        if (distance(points[from], points[to]) < pixels(3) && to + 1 < points.size()) continue;
        const bool seen = isInView(Area::between(points[from], points[to]));
        if (seen && piece.empty()) piece << toPoint(points[from]);
        if (seen) piece << toPoint(points[to]);
        if (!piece.empty() && (!seen || piece.size() == kLongestPiece)) flush();
        from = to;
    }
    flush();
}

void PlanPainter::paintPath(const std::vector<Vec3>& points) {
    std::vector<Vec2> piece;
    bool wasHere = true;
    const auto flush = [&] { paintFaded(wasHere ? 1 : kGhostOpacity, [&] { paintPath(piece); }); };
    for (const Vec3 point : points) {
        const bool isHere = isOnStorey(point);
        piece.push_back(onFloor(point));
        if (isHere == wasHere) continue;
        flush();
        piece = {onFloor(point)};
        wasHere = isHere;
    }
    flush();
}

void PlanPainter::paintOn(int storey, const std::function<void()>& paint) {
    if (storey == storey_) paint();
    if (storey == storey_ - 1) paintFaded(kGhostOpacity, paint);
}

void PlanPainter::paintFaded(double opacity, const std::function<void()>& paint) {
    const double before = painter_.opacity();
    if (opacity < 1) painter_.setOpacity(before * opacity);
    paint();
    if (opacity < 1) painter_.setOpacity(before);
}

void PlanPainter::paintPointer(Vec2 at, double radius, double facing, const QColor& color) {
    const Vec2 ahead = directionOf(facing) * radius;
    const Vec2 side = rightOf(ahead) * 0.7;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawPolygon(QPolygonF{toPoint(at + ahead), toPoint(at - ahead * 0.7 + side), toPoint(at - ahead * 0.3),
                                   toPoint(at - ahead * 0.7 - side)});
}

void PlanPainter::paint(const Target& target, Vec2 at) {
    if (!isInView(Area{at, at}.grown(target.radius))) return;
    const QColor color(target.required ? ink::kTarget : ink::kOptionalTarget);
    const double radius = std::max(target.radius, pixels(3.5));
    if (target.isEnemy()) return paintEnemy(target, at, radius, color);
    paintDisc(at, radius, color);
    if (radius < pixels(5)) return;
    paintDisc(at, radius * 0.66, Qt::white);
    paintDisc(at, radius * 0.36, color);
}

void PlanPainter::paintKind(const Target& target) {
    paintFaded(target.appearsAfter.empty() ? 1 : 0.55, [&] { paint(target, target.at); });
}

void PlanPainter::paintKind(const Exit& exit) {
    const double radius = std::max(exit.radius, pixels(3));
    paintRing(exit.at, radius, ink::kExit);
    paintDisc(exit.at, radius * 0.3, ink::kExit);
}

void PlanPainter::paintKind(const Door& door) {
    const QColor color(door.key ? inkOfKey(*door.key) : ink::kDoor);
    painter_.setPen(Qt::NoPen);
    if (door.material) setPen(color, 1.5);
    painter_.setBrush(door.material ? colors_.of(level_.settings, *door.material) : color);
    paintShape(solidOf(level_.maze, door), 1);
    const double lock = std::max(level_.maze.wallThickness * 1.2, pixels(3));
    if (!door.isLocked() || lock > level_.maze.cell / 3) return;
    paintDisc(door.at, lock, color);
    paintDisc(door.at, lock * 0.45, QColor(0x171a20));
}

void PlanPainter::paintKind(const Box& box) {
    QColor fill = colors_.of(level_.settings, box.roof.value_or(box.material));
    const bool overhead = box.elevation >= level_.player.height;
    fill.setAlpha(overhead ? 70 : 255);
    setPen(style_.wall, overhead ? 1 : 1.5, overhead ? Qt::DashLine : Qt::SolidLine);
    painter_.setBrush(fill);
    paintShape(solidOf(level_.maze, box));
}

void PlanPainter::paintKind(const Ramp& ramp) {
    const Solid solid = solidOf(level_.maze, ramp);
    const Vec2 half = solid.halfSize;
    const auto point = [&](double across, double along) { return toPoint(solid.toWorld({across, -along})); };
    const QColor color = colors_.of(level_.settings, ramp.roof.value_or(ramp.material));
    QLinearGradient climb(point(0, -half.z), point(0, half.z));
    climb.setColorAt(0, color.darker(150));
    climb.setColorAt(1, color.lighter(125));
    setPen(style_.wall, 1);
    painter_.setBrush(climb);
    paintShape(solid);

    setPen(QColor(0, 0, 0, 110), 1);
    const int lines = std::min(ramp.steps, static_cast<int>(std::min(2 * half.z / pixels(4), 1000.0)));
    for (int line = 1; line < lines; ++line) {
        const double along = half.z * (2.0 * line / lines - 1);
        painter_.drawLine(point(-half.x, along), point(half.x, along));
    }
    // The arrow points uphill.
    const double head = std::min({half.x * 0.5, half.z * 0.5, pixels(8)});
    setPen(Qt::white, 1.5);
    painter_.drawLine(point(0, -half.z * 0.7), point(0, half.z * 0.7));
    painter_.drawPolyline(
        QPolygonF{point(-head, half.z * 0.7 - head), point(0, half.z * 0.7), point(head, half.z * 0.7 - head)});
}

void PlanPainter::paintKind(const Sprite& sprite) {
    const double radius = std::max(outlineOf(level_.maze, sprite).halfSize.x, pixels(3));
    setPen(ink::kSprite, 1.5, sprite.radius > 0 ? Qt::SolidLine : Qt::DotLine);
    painter_.setBrush(style_.floor);
    painter_.drawEllipse(toPoint(sprite.at), radius, radius);
    paintPointer(sprite.at, radius * 0.7, sprite.facing, ink::kSprite);
}

void PlanPainter::paintPlayer(Vec2 at, double facing) {
    const double radius = std::max(level_.player.radius, pixels(7));
    paintDisc(at, radius, ink::kPlayer);
    paintPointer(at, radius * 0.72, facing, Qt::white);
}

void PlanPainter::paintPatrol(const Target& target) {
    if (target.patrol.path.empty()) return;
    const QColor color(target.required ? ink::kTarget : ink::kOptionalTarget);
    QPolygonF line{toPoint(target.at)};
    for (const Vec2 point : target.patrol.path) {
        line << toPoint(point);
        paintDisc(point, pixels(2.5), color);
    }
    if (target.patrol.loop) line << toPoint(target.at);
    setPen(color, 1.2, Qt::DashLine);
    painter_.drawPolyline(line);
}

void PlanPainter::paint(const Entity& entity) {
    std::visit([this](const auto& kind) { paintKind(kind); }, entity);
}

void PlanPainter::paintLayer(PlanLayer layer, std::initializer_list<Part> leftOut) {
    forEachKind([&]<class Kind>() {
        if (Kind::kKind.layer != layer || std::ranges::count(leftOut, partOf<Kind>()) > 0) return;
        for (const Kind& entity : *level_.list<Kind>()) {
            // Ramps lead up to this storey, so they show more than other ghosts.
            const double opacity = entity.storey == storey_     ? 1
                                   : std::is_same_v<Kind, Ramp> ? 2 * kGhostOpacity
                                                                : kGhostOpacity;
            if (entity.storey > storey_ || entity.storey < storey_ - 1 ||
                !isInView(outlineOf(level_.maze, entity).bounds()))
                continue;
            paintFaded(opacity, [&] { paintKind(entity); });
        }
    });
}

void PlanPainter::paintEntitiesBut(std::initializer_list<Part> leftOut) {
    for (const PlanLayer layer : {PlanLayer::Floor, PlanLayer::Standing, PlanLayer::Floating})
        paintLayer(layer, leftOut);
}

void PlanPainter::paintEntities(bool withLinks) {
    paintLayer(PlanLayer::Floor);
    for (const Target& target : *level_.targets) paintOn(target.storey, [&] { paintPatrol(target); });
    paintLayer(PlanLayer::Standing);
    if (withLinks) forEachLink(level_, [&](const Arrow& arrow) { paint(arrow); });
    paintLayer(PlanLayer::Floating);
    paintOn(level_.player.storey, [&] { paintPlayer(level_.player.at, level_.player.facing); });
}

}  // namespace mazewright
