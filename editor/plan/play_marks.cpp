#include "editor/plan/play_marks.h"

#include "core/sim/fittings.h"
#include "core/sim/race.h"
#include "core/sim/targets.h"
#include "editor/play/secrets.h"
#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

void paintCamera(PlanPainter& plan, const PlaySession& session) {
    const Pose pose = session.drawnPose();
    const QPointF eye = toPoint(onFloor(pose.position));
    const double radius = std::max(session.level().maze.cell * 1.5, plan.pixels(24));
    QRadialGradient fading(eye, radius);
    fading.setColorAt(0, faded(ink::kPlayer, 150));
    fading.setColorAt(1, faded(ink::kPlayer, 0));
    QPainter& painter = plan.painter();
    painter.setPen(Qt::NoPen);
    painter.setBrush(fading);
    // Qt counts sixteenths of a degree, anticlockwise from the east.
    painter.drawPie(QRectF(eye - QPointF(radius, radius), eye + QPointF(radius, radius)),
                    qRound((90 - pose.aim.heading - pose.fov / 2) * 16), qRound(pose.fov * 16));
    plan.paintDisc(onFloor(pose.position), plan.pixels(3), ink::kPlayer);
}

void paintNextCheckpoint(PlanPainter& plan, const PlaySession& session) {
    const std::optional<std::size_t> next = nextCheckpoint(session.level(), session.state());
    if (!next) return;
    const Trigger& trigger = (*session.level().triggers)[*next];
    plan.paintOn(trigger.storey, [&] {
        plan.setPen(ink::kCheckpoint, 2.5);
        plan.painter().setBrush(faded(ink::kCheckpoint, 90));
        plan.paintShape(outlineOf(session.level().maze, trigger), 2);
    });
}

void paintTargetsInPlay(PlanPainter& plan, const PlaySession& session, bool keepsSecrets) {
    const Level& level = session.level();
    const State& state = session.state();
    for (std::size_t index = 0; index < level.targets->size(); ++index) {
        const Target& target = (*level.targets)[index];
        const TargetState& progress = state.targets[index];
        if (progress.waiting && keepsSecrets) continue;
        const Pursuit* pursuit = pursuitOf(state, index);
        const Vec2 at = progress.stands() || pursuit != nullptr
                            ? onFloor(targetCentre(level, state, index, session.drawnSeconds()))
                            : target.at;
        if (!plan.isInView(Area{at, at}.grown(target.radius))) continue;
        plan.paintOn(pursuit != nullptr ? storeyAt(level.maze, pursuit->feet) : target.storey,
                     [&] { plan.paintFaded(progress.stands() ? 1 : 0.2, [&] { plan.paint(target, at); }); });
    }
}

}  // namespace

void paintPlayMarks(PlanPainter& plan, const PlaySession& session, bool keepsSecrets) {
    const Level& level = session.level();
    const State& state = session.state();
    plan.paintEntitiesBut(kPartsInPlay);
    for (const Exit& exit : *level.exits) plan.paintOn(exit.storey, [&] { plan.paint(exit); });
    forEachFitting(level, state, [&]<class Kind>(const Kind& fitting, std::size_t /*index*/, bool isOn) {
        if ((keepsSecrets && std::is_same_v<Kind, Trigger>) || !plan.isInView(outlineOf(level.maze, fitting).bounds()))
            return;
        plan.paintOn(fitting.storey, [&] { plan.paintFaded(isOn ? 0.2 : 1, [&] { plan.paint(fitting); }); });
    });
    for (std::size_t index = 0; index < level.doors->size(); ++index) {
        const Door& door = (*level.doors)[index];
        if (!plan.isInView(solidOf(level.maze, door).bounds()) || (keepsSecrets && isSecret(level, state, index)))
            continue;
        plan.paintOn(door.storey, [&] { plan.paintFaded(1 - 0.8 * state.doors[index], [&] { plan.paint(door); }); });
    }
    paintNextCheckpoint(plan, session);
    paintTargetsInPlay(plan, session, keepsSecrets);
    paintCamera(plan, session);
    for (const Shot& shot : state.shots)
        plan.paintDisc(onFloor(session.drawnTrail(shot).back()), plan.pixels(2.5),
                       shot.hostile ? ink::kTarget : ink::kDoor);
    plan.paintPlayer(session.drawnPlace(), session.drawnFacing());
}

}  // namespace mazewright
