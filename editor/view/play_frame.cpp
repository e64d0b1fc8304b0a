#include "editor/view/play_frame.h"

#include "core/light/light_scene.h"
#include "core/sim/enemies.h"
#include "core/sim/fittings.h"
#include "core/sim/race.h"
#include "editor/draw/draw_body.h"
#include "editor/draw/draw_entities.h"
#include "editor/draw/draw_fittings.h"
#include "editor/draw/draw_targets.h"

namespace mazewright {
namespace {

/// From 1 in the tick of a shot down to 0.
double flashSince(const PlaySession& session, double seconds) {
    constexpr double kSeconds = 0.12;
    return std::clamp(1 - (session.drawnSeconds() - seconds) / kSeconds, 0.0, 1.0);
}

double muzzleFlash(const PlaySession& session) {
    double flash = 0;
    for (const auto& past : session.pastEvents()) {
        if (past.event.type == EventType::Fired) flash = flashSince(session, past.seconds);
    }
    return flash;
}

TargetLook lookOfTarget(const PlaySession& session, std::size_t index) {
    const Level& level = session.level();
    const State& state = session.state();
    const auto firedAt = state.enemies.empty() ? std::nullopt : state.enemies[index].firedAt;
    return {.centre = targetCentre(level, state, index, session.drawnSeconds()),
            .watched = waistOf(level.player, session.drawnFeet()),
            .health = 1 - 1.0 * state.targets[index].hitsTaken / (*level.targets)[index].hits,
            .alertness = alertnessOf(level, state, index),
            .flash = firedAt ? flashSince(session, static_cast<double>(*firedAt) * level.settings.physics.tickSeconds())
                             : 0};
}

std::string familyInHand(const PlaySession& session) {
    return weaponFamily(session.level().settings.weapons, session.state().weapon);
}

/// Nothing of the player is drawn through the eye, also while a smoothed first-person camera lags behind it.
double playerOpacity(const PlaySession& session, const Pose& pose) {
    return bodyOpacity(pose, session.level().player, session.drawnFeet());
}

void addPlayer(DrawList& draws, const PlaySession& session, double opacity) {
    const Player& player = session.level().player;
    const Vec3 feet = session.drawnFeet();
    addBody(draws, player,
            {feet, session.drawnFacing(), session.travelled(), length(session.state().body.velocity),
             session.held().has(Button::Forward), opacity, session.state().body.tilt});

    const bool walks = player.mover == Mover::Walk;
    const double size = player.radius * 0.55;
    const Vec2 side = rightOf(directionOf(session.drawnFacing())) * player.radius * 0.7;
    const Vec3 hand = feet + (walks ? atHeight(side, player.height * 0.78)
                                    : kUp * std::min(player.radius * 1.05, player.height - size / 3));
    addWeapon(draws, familyInHand(session), Basis::looking(hand, session.drawnAim(), {size, size, size}),
              muzzleFlash(session), opacity);
}

/// Drawn in miniature just past the near plane, where no wall can cut it.
void addWeaponInView(Frame& frame, const PlaySession& session, QSizeF view) {
    const double depth = frame.nearPlane * 3;
    const double halfHeight = depth * std::tan(toRadians(frame.pose.fov / 2));
    const double size = std::min(halfHeight * 0.42, depth * 0.4);
    const double bob = std::sin(session.travelled() * 2.2) * 0.015;
    const Basis camera = Basis::looking(frame.pose.position, frame.pose.aim);
    const Vec3 place =
        camera.at({halfHeight * 0.5 * std::min(view.width() / view.height(), 1.4), halfHeight * (bob - 0.55), depth});
    addWeapon(frame.draws, familyInHand(session), Basis::looking(place, frame.pose.aim, {size, size, size}),
              muzzleFlash(session));
}

}  // namespace

void addLevelInPlay(DrawList& draws, const PlaySession& session, const Pose& pose) {
    const Level& level = session.level();
    const State& state = session.state();
    if (!level.maze.isFlat() || !level.ramps->empty() || state.body.feet.y != 0) draws.castShadowsOn(session.world());
    for (std::size_t index = 0; index < level.targets->size(); ++index) {
        if (state.targets[index].stands()) addTarget(draws, (*level.targets)[index], lookOfTarget(session, index));
    }
    for (std::size_t index = 0; index < level.doors->size(); ++index)
        addDoor(draws, level.maze, (*level.doors)[index], session.drawnOpening(index));
    for (std::size_t index = 0; index < level.exits->size(); ++index)
        addExit(draws, (*level.exits)[index],
                state.targetsLeft == 0 && allHold(state.facts, state.wiring->exits[index]));
    const std::optional<std::size_t> due = nextCheckpoint(level, state);
    forEachFitting(level, state, [&](const auto& fitting, std::size_t index, bool isOn) {
        if (draws.shows(fitting.storey))
            addFitting(draws, fitting, {isOn, session.drawnSeconds(), isCheckpoint(level, fitting), due == index});
    });
    addEntitiesBut(draws, level, kPartsInPlay);
    addPlayer(draws, session, playerOpacity(session, pose));
    addEffects(draws, session);
}

Frame playFrame(const PlaySession& session, QSizeF view, const PlayAids& aids) {
    const Pose pose = session.drawnPose();
    const FogRange fog = visibleRange(session.level(), pose.position);
    const double nearPlane = std::min(nearPlaneOf(pose, view.width() / view.height()), pose.radius / 3);
    Frame frame{
        pose, nearPlane, fog, onFloor(pose.position), false, DrawList(session.level().maze, pose.position, fog.end)};
    addLevelInPlay(frame.draws, session, pose);
    for (std::size_t door = 0; hasFullLighting(session.level()) && door < session.level().doors->size(); ++door)
        frame.openDoors.push_back(session.drawnOpening(door) >= 0.5);
    if (session.camera().rig == Rig::FirstPerson && playerOpacity(session, pose) == 0)
        addWeaponInView(frame, session, view);
    if (aids.arc) addArc(frame.draws, session);
    if (aids.debug) addDebugOverlay(frame.draws, session);
    return frame;
}

}  // namespace mazewright
