#include <QPainter>

#include "editor/plan/play_marks.h"

namespace mazewright {
namespace {

void paintCross(PlanPainter& plan, Vec2 at, const QColor& color, double pixels) {
    const double arm = plan.pixels(pixels);
    plan.setPen(color, pixels / 2);
    for (const Vec2 way : {Vec2{arm, arm}, Vec2{arm, -arm}})
        plan.painter().drawLine(toPoint(at - way), toPoint(at + way));
}

void paintShots(PlanPainter& plan, const Recording& recording) {
    constexpr std::ptrdiff_t kMostShown = 1500;  // The latest incidents; more would only bury the plan.
    const QColor miss(0x8a93a5);
    const auto& incidents = recording.incidents();
    std::map<std::int64_t, Vec2> lastSeen;
    for (auto each = incidents.end() - std::min(kMostShown, std::ssize(incidents)); each != incidents.end(); ++each) {
        const Event& event = each->event;
        const Vec2 at = onFloor(event.position);
        if (!plan.isOnStorey(event.position)) continue;
        if (event.type == EventType::Crash) paintCross(plan, at, ink::kTarget, 5);
        if (event.shot == 0 || event.type == EventType::TargetDown) continue;
        const bool hit = event.type == EventType::TargetHit;
        if (const auto from = lastSeen.find(event.shot); from != lastSeen.end()) {
            plan.setPen(hit ? QColor(ink::kTarget) : miss, hit ? 1 : 0.8);
            plan.painter().drawLine(toPoint(from->second), toPoint(at));
        }
        lastSeen[event.shot] = at;
        if (hit) plan.paintDisc(at, plan.pixels(3), ink::kTarget);
        if (!hit && event.type != EventType::Fired && event.type != EventType::ShotBounced)
            paintCross(plan, at, miss, 2.5);
    }
}

}  // namespace

void paintRunMarks(PlanPainter& plan, const Recording& recording) {
    std::vector<Vec3> path;
    path.reserve(recording.footprints().size());
    plan.setPen(ink::kPlayer, 2);
    for (const Recording::Footprint& footprint : recording.footprints()) {
        if (footprint.wasTeleported) plan.paintPath(std::exchange(path, {}));
        path.push_back(footprint.feet);
    }
    plan.paintPath(path);
    paintShots(plan, recording);
}

}  // namespace mazewright
