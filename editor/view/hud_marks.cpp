#include "editor/view/hud_marks.h"

#include <QCoreApplication>

#include "core/base/ink.h"
#include "core/sim/enemies.h"
#include "core/sim/race.h"
#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

constexpr int kBearingStep = 4;  // Degrees.
constexpr int kStrengths = 4;
constexpr double kHitSeconds = 0.25;
constexpr double kDamageSeconds = 1.2;
constexpr QRgb kMarkShadow = 0x96000000;

/// Paints about the middle of a square.
QImage markImage(double side, double pixelRatio, const std::function<void(QPainter&)>& paint) {
    QImage image = blankPanel({side, side}, pixelRatio);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2, side / 2);
    paint(painter);
    return image;
}

QPen roundPen(QRgb color, double width) {
    return {QColor::fromRgba(color), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// `hit` is the colour of the hit marker, or 0 for none.
void paintCrosshair(QPainter& painter, QRgb hit) {
    const auto paintArms = [&](QRgb color, double from, double to) {
        for (const QPen& pen : {roundPen(kMarkShadow, 4), roundPen(color, 2)}) {
            painter.setPen(pen);
            painter.drawPoint(QPointF());
            for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
                painter.drawLine(arm * from, arm * to);
        }
    };
    paintArms(0xffffffff, 6, 11);
    if (hit == 0) return;
    painter.rotate(45);
    paintArms(hit, 12, 22);
}

/// A bow with a point, toward the top.
void paintDamage(QPainter& painter) {
    constexpr double kRadius = 120;
    constexpr int kHalfAngle = 22;
    const QRectF circle(-kRadius, 0, 2 * kRadius, 2 * kRadius);
    for (const auto& [color, more] : {std::pair{kMarkShadow, 3.0}, {ink::kTarget, 0.0}}) {
        painter.setPen(roundPen(color, 8 + more));
        painter.drawArc(circle, (90 - kHalfAngle) * 16, 2 * kHalfAngle * 16);
        painter.setPen(roundPen(color, 2 + more));
        painter.setBrush(QColor::fromRgba(color));
        painter.drawPolygon(QPolygonF{QPointF(-11, -2), QPointF(0, -17), QPointF(11, -2)});
    }
}

/// Its ring fills as the enemy takes aim.
void paintWarning(QPainter& painter, int bearing, int strength) {
    const QRgb color = strength == kStrengths ? ink::kSwitch : ink::kSelection;
    painter.save();
    painter.rotate(bearing);
    painter.setPen(roundPen(kMarkShadow, 1.5));
    painter.setBrush(QColor(color));
    painter.drawPolygon(QPolygonF{QPointF(-9, -19), QPointF(0, -31), QPointF(9, -19)});
    painter.restore();
    fillRounded(painter, QRectF(-17, -17, 34, 34), 17, QColor::fromRgba(kHudGlass));
    painter.setPen(roundPen(color, 3));
    painter.drawArc(QRectF(-14, -14, 28, 28), 90 * 16, -360 * 16 * strength / kStrengths);
    painter.drawLine(QPointF(0, -7), QPointF(0, 2));
    painter.drawPoint(QPointF(0, 7));
}

void paintCheckpointPointer(QPainter& painter, int bearing, int metres) {
    fillRounded(painter, QRectF(-32, -32, 64, 64), kHudRadius, QColor::fromRgba(kHudGlass));
    painter.setFont(hudFont(11, QFont::Normal));
    painter.setPen(QColor(kHudCaption));
    painter.drawText(QRectF(-32, 12, 64, 18), Qt::AlignCenter, QCoreApplication::translate("Hud", "%1 m").arg(metres));
    painter.translate(0, -9);
    painter.rotate(bearing);
    painter.setPen(roundPen(ink::kCheckpoint, 2));
    painter.setBrush(QColor(ink::kCheckpoint));
    painter.drawPolygon(QPolygonF{QPointF(0, -16), QPointF(10, 12), QPointF(0, 6), QPointF(-10, 12)});
}

bool hasDirection(const Event& hurt) { return length(onFloor(hurt.normal)) > 0.05; }

/// From 1 to kStrengths, for a share above 0.
int strengthOf(double share) { return std::clamp(static_cast<int>(std::ceil(share * kStrengths)), 1, kStrengths); }

Panel centredAt(const QImage& image, QPointF centre) {
    return {image, centre - QRectF({}, image.deviceIndependentSize()).center()};
}

}  // namespace

int HudMarks::Scene::bearingOf(Vec3 direction) const {
    return kBearingStep * qRound(turnBetween(pose.aim.heading, headingOf(onFloor(direction))) / kBearingStep);
}

Panel HudMarks::Scene::onRing(const QImage& image, int bearing, double share) const {
    const Vec2 way = directionOf(bearing) * share * std::min(view.width(), view.height());
    return centredAt(image, QRectF({}, view).center() + QPointF(way.x, way.z));
}

Panel HudMarks::crosshair(const Scene& scene) {
    const PlaySession& session = scene.session;
    std::optional<QPointF> centre = QRectF({}, scene.view).center();
    if (session.camera().rig == Rig::Follow) {
        constexpr double kSeconds = 3;
        centre =
            projected(scene.pose, scene.view,
                      forecastShot(session.world(), session.state(), session.shotDirection(), kSeconds).firstContact);
    }
    if (!centre || !QRectF({}, scene.view).contains(*centre)) return {};
    QRgb hit = 0;
    for (const auto& [event, seconds] : session.pastEvents()) {
        if (session.drawnSeconds() - seconds > kHitSeconds) continue;
        if (event.type == EventType::TargetHit && hit == 0) hit = 0xffffffff;
        if (event.type == EventType::TargetDown) hit = ink::kSelection;
    }
    const auto paint = [&] {
        return markImage(40, scene.pixelRatio, [&](QPainter& painter) { paintCrosshair(painter, hit); });
    };
    return centredAt(crosshair_.of(hit, scene.pixelRatio, paint), *centre);
}

HudMarks::Several HudMarks::damage(const Scene& scene) {
    Several panels;
    std::size_t count = 0;
    const auto& events = scene.session.pastEvents();
    for (auto past = events.rbegin(); past != events.rend() && count < kMostOfAKind; ++past) {
        const double left = 1 - (scene.session.drawnSeconds() - past->seconds) / kDamageSeconds;
        if (past->event.type != EventType::Hurt || left <= 0 || !hasDirection(past->event)) continue;
        const int bearing = scene.bearingOf(past->event.normal);
        const int strength = strengthOf(2 * left);  // It fades in its second half.
        const auto paint = [&] {
            return markImage(108, scene.pixelRatio, [&](QPainter& painter) {
                painter.setOpacity(1.0 * strength / kStrengths);
                painter.rotate(bearing);
                paintDamage(painter);
            });
        };
        panels.at(count) =
            scene.onRing(damage_.at(count).of({bearing, strength}, scene.pixelRatio, paint), bearing, 0.2);
        ++count;
    }
    return panels;
}

Panel HudMarks::floorDamage(const Scene& scene) {
    constexpr double kHeight = 90;
    const bool hurts = std::ranges::any_of(scene.session.pastEvents(), [&](const PlaySession::PastEvent& past) {
        return past.event.type == EventType::Hurt && !hasDirection(past.event) &&
               scene.session.drawnSeconds() - past.seconds < kHitSeconds;
    });
    if (!hurts) return {};
    const auto paint = [&] {
        QImage image = blankPanel({scene.view.width(), kHeight}, scene.pixelRatio);
        QLinearGradient glow(0, 0, 0, kHeight);
        glow.setColorAt(0, faded(ink::kTarget, 0));
        glow.setColorAt(1, faded(ink::kTarget, 220));
        QPainter(&image).fillRect(QRectF(0, 0, scene.view.width(), kHeight), glow);
        return image;
    };
    return {floorDamage_.of(qRound(scene.view.width()), scene.pixelRatio, paint), {0, scene.view.height() - kHeight}};
}

HudMarks::Several HudMarks::warnings(const Scene& scene) {
    const PlaySession& session = scene.session;
    const State& state = session.state();
    std::vector<std::pair<int, int>> threats;  // Strengths and bearings.
    for (const std::size_t index : state.wiring->enemies) {
        const double alertness = alertnessOf(session.level(), state, index);
        if (!(alertness > 0)) continue;
        const Vec3 centre = targetCentre(session.level(), state, index, session.drawnSeconds());
        const std::optional<QPointF> shown = projected(scene.pose, scene.view, centre);
        const bool isSeen = shown && QRectF({}, scene.view).contains(*shown) &&
                            !session.world().castRay(scene.pose.position, centre, state.doors);
        if (!isSeen) threats.emplace_back(strengthOf(alertness), scene.bearingOf(centre - session.drawnFeet()));
    }
    std::ranges::sort(threats, std::greater());
    Several panels;
    for (std::size_t index = 0; index < std::min(threats.size(), kMostOfAKind); ++index) {
        const int strength = threats[index].first;
        const int bearing = threats[index].second;
        const auto paint = [&] {
            return markImage(68, scene.pixelRatio,
                             [&](QPainter& painter) { paintWarning(painter, bearing, strength); });
        };
        panels.at(index) =
            scene.onRing(warnings_.at(index).of({bearing, strength}, scene.pixelRatio, paint), bearing, 0.3);
    }
    return panels;
}

QImage HudMarks::checkpointPointer(const Scene& scene) {
    const Level& level = scene.session.level();
    const std::optional<std::size_t> next = nextCheckpoint(level, scene.session.state());
    if (!next) return {};
    const Vec3 way = positionOf(level.maze, (*level.triggers)[*next]) - scene.session.drawnFeet();
    const int bearing = scene.bearingOf(way);
    const int metres = qRound(length(way));
    return pointer_.of({bearing, metres}, scene.pixelRatio, [&] {
        return markImage(64, scene.pixelRatio,
                         [&](QPainter& painter) { paintCheckpointPointer(painter, bearing, metres); });
    });
}

}  // namespace mazewright
