#include "editor/checks/check_marks.h"

#include "core/analysis/solver/tactics.h"
#include "core/edit/regions.h"
#include "core/level/cells.h"
#include "editor/widgets/painting.h"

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

std::span<const std::vector<Vec3>> legsOf(const Analysis& findings, const Level& level) {
    if (findings.walkthrough.steps.size() > 1 || !level.doors->empty() || analysis::hasDanger(level))
        return findings.walkthrough.legs;
    return {&findings.route, 1};
}

/// A badge, so many pixels beside a place.
void paintNumber(PlanPainter& plan, Vec2 at, QPointF aside, std::size_t number) {
    QPainter& painter = plan.painter();
    const QPointF centre = painter.worldTransform().map(toPoint(at)) + aside;
    const QString text = QString::number(number);
    const QSizeF size(std::max(15, 6 * static_cast<int>(text.size()) + 7), 15);
    const QRectF badge(centre - QRectF({}, size).center(), size);
    painter.save();
    painter.resetTransform();
    fillRounded(painter, badge, 7.5, QColor(ink::kExit));
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QColor(0x0d2417));
    painter.drawText(badge, Qt::AlignCenter, text);
    painter.restore();
}

/// The classes of floor differ in pattern and brightness too, as many people cannot tell their hues apart.
struct CoverLook {
    QRgb ink = 0;
    double wash = 0;  ///< The opacity between the pattern's marks, in 3D.
    Finish finish = Finish::Glow;
};

CoverLook lookOf(Cover cover) {
    if (cover == Cover::Direct) return {0x4be39a, 0.42, Finish::Glow};
    if (cover == Cover::Lob) return {0xf2a233, 0.4, Finish::Dotted};
    return {0xf0483e, 0.4, Finish::Hatched};
}

/// The same look on the plan, in pixels.
QBrush brushOf(Cover cover) {
    constexpr int kSide = 10;
    constexpr int kFineness = 2;  // Enough for a dense screen.
    const CoverLook look = lookOf(cover);
    QColor ink(look.ink);
    QImage tile(QSize(kSide, kSide) * kFineness, QImage::Format_ARGB32_Premultiplied);
    ink.setAlphaF(look.finish == Finish::Glow ? 0.32F : look.finish == Finish::Dotted ? 0.15F : 0.04F);
    tile.fill(ink);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(kFineness, kFineness);
    ink.setAlphaF(look.finish == Finish::Hatched ? 0.6F : 0.9F);
    painter.setPen(QPen(ink, look.finish == Finish::Hatched ? 1.5 : 4, Qt::SolidLine, Qt::RoundCap));
    if (look.finish == Finish::Dotted) painter.drawPoint(QPointF(kSide, kSide) / 2);
    if (look.finish == Finish::Hatched) {
        for (const int shift : {-kSide, 0, kSide}) painter.drawLine(shift - 1, kSide + 1, shift + kSide + 1, -1);
    }
    painter.end();
    QBrush brush(tile);
    brush.setTransform(QTransform::fromScale(1.0 / kFineness, 1.0 / kFineness));
    return brush;
}

/// Calls `visit(area, cover, height)` for each stretch of a row that is in reach, and of one class and height.
template <class Visit>
void forEachStrip(const Coverage& coverage, Visit visit) {
    auto rowStart = coverage.samples.begin();
    for (int row = 0; row < coverage.rows; ++row, rowStart += coverage.columns) {
        const auto corner = [&](auto sample, int down) {
            return coverage.origin + Vec2{static_cast<double>(sample - rowStart), 1.0 * (row + down)} * coverage.step;
        };
        const auto rowEnd = rowStart + coverage.columns;
        for (auto first = rowStart; first != rowEnd;) {
            const auto heightOf = [&](auto sample) {
                return coverage.heights[static_cast<std::size_t>(sample - coverage.samples.begin())];
            };
            auto last = first;
            while (last != rowEnd && *last == *first && heightOf(last) == heightOf(first)) ++last;
            if (*first != Cover::Unreachable) visit(Area{corner(first, 0), corner(last, 1)}, *first, heightOf(first));
            first = last;
        }
    }
}

void paintCoveredFloor(QPainter& painter, const Coverage& coverage) {
    static const std::map<Cover, QBrush> brushes{{Cover::Direct, brushOf(Cover::Direct)},
                                                 {Cover::Lob, brushOf(Cover::Lob)},
                                                 {Cover::None, brushOf(Cover::None)}};
    const QTransform toView = painter.worldTransform();
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrushOrigin(toView.map(toPoint(coverage.origin)).toPoint());
    forEachStrip(coverage, [&](const Area& area, Cover cover, double /*height*/) {
        painter.fillRect(toView.mapRect(toRect(area)) & painter.window(), brushes.at(cover));
    });
    painter.restore();
}

}  // namespace

void paintWay(PlanPainter& plan, const Analysis& findings, const Level& level) {
    plan.setPen(faded(ink::kExit, 170), 2);
    for (const std::vector<Vec3>& leg : legsOf(findings, level)) plan.paintPath(leg);
}

void paintSteps(PlanPainter& plan, const std::vector<WayStep>& steps) {
    constexpr std::size_t kMostNumbered = 200;
    std::map<Serial, int> visits;
    for (std::size_t index = 0; steps.size() > 1 && index < std::min(steps.size(), kMostNumbered); ++index) {
        const WayStep& step = steps[index];
        const int earlier = visits[step.subject.serial]++;
        if (!plan.isOnStorey(step.at) || !plan.isInView(Area{onFloor(step.at), onFloor(step.at)})) continue;
        paintNumber(plan, onFloor(step.at), QPointF(13 + 15 * earlier, 12), index + 1);
    }
}

void addWay(DrawList& draws, const Analysis& findings, const Level& level) {
    constexpr std::size_t kMostRods = 4000;
    constexpr double kRadius = 0.04;  // Metres.
    std::size_t rods = 0;
    for (const std::vector<Vec3>& leg : legsOf(findings, level)) {
        for (std::size_t index = 1; index < leg.size() && ++rods < kMostRods; ++index) {
            if (!draws.shows(leg[index - 1]) && !draws.shows(leg[index])) continue;
            draws.rod(leg[index - 1] + kUp * kRadius, leg[index] + kUp * kRadius, kRadius,
                      {ink::kExit, 1, Finish::Glow}, Shape::Cube);
        }
    }
}

void paintTrap(PlanPainter& plan, const Trap& trap, const Maze& maze) {
    QPainter& painter = plan.painter();
    const QTransform toView = painter.worldTransform();
    const QBrush brush = brushOf(Cover::None);
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Cell cell : trap.cells) {
        Area area = areaOf(maze, {cell, cell});
        if (cell.storey != plan.storey() || !maze.contains(blockOf(cell)) || !plan.isInView(area)) continue;
        const auto inset = [&](std::size_t side) {
            return maze.isSolid(edgeOf(cell, side)) ? maze.wallThickness / 2 : 0;
        };
        area = {area.min + Vec2{inset(3), inset(0)}, area.max - Vec2{inset(1), inset(2)}};
        const QRectF rect = toView.mapRect(toRect(area)) & painter.window();
        painter.fillRect(rect, faded(ink::kTarget, 50));
        painter.fillRect(rect, brush);
    }
    painter.restore();
}

void addTrap(DrawList& draws, const Trap& trap) {
    for (const Cell cell : trap.cells) {
        const Area area = areaOf(draws.maze(), {cell, cell});
        if (!draws.shows(cell.storey) || cell.storey >= draws.maze().storeyCount()) continue;
        draws.add(Shape::Plate, {atHeight(area.centre(), groundOf(draws.maze(), cell))}, {},
                  atHeight(area.size() / 2, 1e-3), {ink::kTarget, 0.4, Finish::Hatched});
    }
}

void paintProblems(PlanPainter& plan, const std::vector<Problem>& problems, std::optional<std::size_t> chosen) {
    // Backwards, so that the most severe lie on top.
    for (std::size_t index = problems.size(); index-- > 0;) {
        if (index != chosen && problems[index].severity != Severity::Info)
            plan.paintOn(problems[index].storey, [&] { paintProblem(plan, problems[index], false); });
    }
    if (chosen && *chosen < problems.size())
        plan.paintOn(problems[*chosen].storey, [&] { paintProblem(plan, problems[*chosen], true); });
}

void paintCoverage(PlanPainter& plan, const ShotCoverage& shots) {
    if (shots.coverage() == nullptr) return;
    paintCoveredFloor(plan.painter(), *shots.coverage());
    const std::optional<ShotArc>& arc = shots.arc();
    if (!arc) return;
    std::vector<Vec2> path;
    double apex = 0;
    const double ground = arc->path.empty() ? 0 : std::ranges::min(arc->path, {}, &Vec3::y).y - 1;
    for (const Vec3 point : arc->path) {
        path.push_back(onFloor(point));
        apex = std::max(apex, point.y - ground);
    }
    const QColor color(arc->cover == Cover::Direct ? ink::kExit : lookOf(arc->cover).ink);
    plan.setPen(color, 1.5);
    plan.paintPath(path);
    // From above an arc is a line, so beads along it grow with its height.
    const std::size_t stride = path.size() / 12 + 1;
    for (std::size_t index = 0; index < path.size(); index += stride) {
        plan.paintDisc(path[index], plan.pixels(1.5 + 3.5 * (arc->path[index].y - ground) / std::max(apex, 4.0)),
                       color);
    }
}

void addCoverage(DrawList& draws, const ShotCoverage& shots) {
    const Coverage* coverage = shots.coverage();
    if (coverage == nullptr) return;
    forEachStrip(*coverage, [&](const Area& area, Cover cover, double height) {
        const CoverLook look = lookOf(cover);
        draws.add(Shape::Plate, {atHeight(area.centre(), height)}, {}, atHeight(area.size() / 2, 1e-3),
                  {look.ink, look.wash, look.finish});
    });
    const std::optional<ShotArc>& arc = shots.arc();
    if (!arc || arc->path.empty()) return;
    const Paint paint{ink::kShot, 0.95, Finish::Glow, true};
    draws.line(onGround(draws.maze(), onFloor(arc->path.front()), 0, coverage->storey), arc->path.front(),
               {ink::kPlayer, 0.95, Finish::Glow, true});
    for (std::size_t index = 1; index < arc->path.size(); ++index)
        draws.line(arc->path[index - 1], arc->path[index], paint);
}

}  // namespace mazewright
