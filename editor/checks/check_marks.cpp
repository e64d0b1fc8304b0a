#include "editor/checks/check_marks.h"

#include <QPainter>

namespace mazewright {
namespace {

QColor severityInk(Severity severity) {
    return severity == Severity::Error ? ink::kTarget : severity == Severity::Warning ? ink::kDoor : ink::kPlayer;
}

/// A pin with an exclamation mark, which leaves the place itself in sight.
void paintPin(PlanPainter& plan, Vec2 at, const QColor& color, double pixels) {
    QPainter& painter = plan.painter();
    painter.save();
    painter.translate(toPoint(at));
    painter.scale(plan.pixels(pixels), plan.pixels(pixels));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{QPointF(), QPointF(-0.85, -1.4), QPointF(0.85, -1.4)});
    painter.drawEllipse(QPointF(0, -1.9), 1, 1);
    painter.setPen(QPen(QColor(0x171a20), 0.3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(0, -2.45), QPointF(0, -1.85));
    painter.drawLine(QPointF(0, -1.38), QPointF(0, -1.36));
    painter.restore();
}

void paintProblem(PlanPainter& plan, const Problem& problem, bool chosen) {
    const QColor color = severityInk(problem.severity);
    plan.setPen(color, chosen ? 2.5 : 1.5, Qt::DotLine);
    plan.paintPath(problem.line);
    if (!problem.at || !plan.isInView(Area{*problem.at, *problem.at}.grown(plan.pixels(24)))) return;
    paintPin(plan, *problem.at, color, chosen ? 10 : 7);
}

void addFloorStrip(Props& props, const Area& area, QRgb ink) {
    props.add(Shape::Plate, {atHeight(area.centre(), 0)}, {}, atHeight(area.size() / 2, 1e-3),
              {ink & RGB_MASK, qAlpha(ink) / 200.0, Finish::Glow});
}

}  // namespace

void paintRoute(PlanPainter& plan, const std::vector<Vec2>& route) {
    QColor color(ink::kExit);
    color.setAlpha(170);
    plan.setPen(color, 2);
    plan.paintPath(route);
}

void addRoute(Props& props, const std::vector<Vec2>& route) {
    constexpr std::size_t kMostLegs = 4000;
    constexpr double kRadius = 0.04;  // Metres.
    for (std::size_t index = 1; index < std::min(route.size(), kMostLegs); ++index) {
        props.rod(atHeight(route[index - 1], kRadius), atHeight(route[index], kRadius), kRadius,
                  {ink::kExit, 1, Finish::Glow}, Shape::Cube);
    }
}

void paintProblems(PlanPainter& plan, const std::vector<Problem>& problems, std::optional<std::size_t> chosen) {
    // Backwards, so that the most severe lie on top.
    for (std::size_t index = problems.size(); index-- > 0;) {
        if (index != chosen && problems[index].severity != Severity::Info) paintProblem(plan, problems[index], false);
    }
    if (chosen && *chosen < problems.size()) paintProblem(plan, problems[*chosen], true);
}

void paintCoverage(PlanPainter& plan, const ShotCoverage& shots) {
    if (shots.coverage() == nullptr) return;
    plan.painter().drawImage(toRect(shots.coverage()->area()), shots.picture());
    const std::optional<ShotArc>& arc = shots.arc();
    if (!arc) return;
    std::vector<Vec2> path;
    double apex = 0;
    for (const Vec3 point : arc->path) {
        path.push_back(onFloor(point));
        apex = std::max(apex, point.y);
    }
    const QColor color = QColor::fromRgb(inkOf(arc->cover));
    plan.setPen(color, 1.5);
    plan.paintPath(path);
    // From above an arc is a line, so beads along it grow with its height.
    const std::size_t stride = path.size() / 12 + 1;
    for (std::size_t index = 0; index < path.size(); index += stride) {
        plan.paintDisc(path[index], plan.pixels(1.5 + 3.5 * arc->path[index].y / std::max(apex, 4.0)), color);
    }
}

void addCoverage(Props& props, const ShotCoverage& shots) {
    const Coverage* coverage = shots.coverage();
    if (coverage == nullptr) return;
    auto rowStart = coverage->samples.begin();
    for (int row = 0; row < coverage->rows; ++row, rowStart += coverage->columns) {
        const auto corner = [&](auto sample, int down) {
            return coverage->origin + Vec2{static_cast<double>(sample - rowStart), 1.0 * (row + down)} * coverage->step;
        };
        const auto rowEnd = rowStart + coverage->columns;
        for (auto first = rowStart; first != rowEnd;) {
            const auto last = std::find_if(first, rowEnd, [&](Cover cover) { return cover != *first; });
            addFloorStrip(props, {corner(first, 0), corner(last, 1)}, inkOf(*first));
            first = last;
        }
    }
    const std::optional<ShotArc>& arc = shots.arc();
    if (!arc || arc->path.empty()) return;
    const Paint paint{ink::kShot, 0.95, Finish::Glow, true};
    props.line(atHeight(onFloor(arc->path.front()), 0), arc->path.front(), {ink::kPlayer, 0.95, Finish::Glow, true});
    for (std::size_t index = 1; index < arc->path.size(); ++index)
        props.line(arc->path[index - 1], arc->path[index], paint);
}

}  // namespace mazewright
