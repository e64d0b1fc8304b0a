#include "core/camera/camera.h"

#include "core/camera/rigs.h"

namespace mazewright {
namespace {

constexpr double kBlendSeconds = 0.35;
constexpr double kStepEase = 12;  // 1/s.

RigLaw lawOf(Rig rig) {
    const std::array laws{firstPersonLaw(), thirdPersonLaw(), followLaw()};
    return laws[static_cast<std::size_t>(rig)];
}

/// Also gives the camera its rig's lens and the player's eye as they are now.
Stage setStage(Camera& camera, const CollisionWorld& world, const State& state, Buttons held, double dt) {
    const double radius = cameraRadius(world.level(), camera.rig);
    camera.unblended.radius = camera.goal.radius = radius;
    camera.unblended.fov = camera.goal.fov = world.level().settings.cameras.lensOf(camera.rig).fov;
    const Player& player = world.level().player;
    const double lag = camera.lag + (dt > 0 ? state.body.stepped : 0);
    const double mostLag = std::min(player.height / 2, player.eyeHeight - radius);
    camera.lag = std::clamp(lag * std::exp(-kStepEase * dt), -mostLag, mostLag);
    camera.eye = eyeOver(world, state.body.feet, player.eyeHeight - camera.lag, radius, state.doors);
    camera.probes.clear();
    return {world, state, camera.probes, radius, camera.eye, state.body.feet.y - camera.lag, held, dt};
}

void applyBlend(Camera& camera, const Stage& stage) {
    Pose& pose = camera.pose;
    pose = camera.unblended;
    Blend& blend = camera.blend;
    blend.secondsLeft = std::max(blend.secondsLeft - stage.dt, 0.0);
    if (blend.secondsLeft == 0) return;
    const double left = blend.secondsLeft / kBlendSeconds;
    const double weight = left * left * (3 - 2 * left);
    pose.position = stage.advance(stage.eye, pose.position + blend.offset * weight);
    pose.aim = {wrapHeading(pose.aim.heading + blend.turn.heading * weight),
                std::clamp(pose.aim.pitch + blend.turn.pitch * weight, -90.0, 90.0)};
    pose.fov += blend.fov * weight;
}

void holdStill(Camera& camera) {
    camera.previous = camera.pose;
    camera.previousEye = camera.eye;
    camera.cut = true;
}

}  // namespace

Camera startCamera(const CollisionWorld& world, const State& state, Rig rig) {
    Camera camera;
    camera.rig = rig;
    lawOf(rig).start(camera, setStage(camera, world, state, {}, 0));
    camera.pose = camera.unblended;
    holdStill(camera);
    return camera;
}

void stepCamera(Camera& camera, const CollisionWorld& world, const State& state, const Input& input) {
    holdStill(camera);
    camera.cut = false;
    const bool switched = input.camera && *input.camera != camera.rig;
    if (switched) camera.rig = *input.camera;
    const Stage stage = setStage(camera, world, state, input.held, world.level().settings.physics.tickSeconds());
    if (state.body.teleported) {
        lawOf(camera.rig).start(camera, stage);
        camera.blend = {};
        camera.cut = true;
    } else if (switched) {
        lawOf(camera.rig).start(camera, stage);
        const Pose& from = camera.previous;
        const Pose& to = camera.unblended;
        camera.blend = {(from.position - camera.previousEye) - (to.position - camera.eye),
                        {turnBetween(to.aim.heading, from.aim.heading), from.aim.pitch - to.aim.pitch},
                        from.fov - to.fov,
                        kBlendSeconds};
    } else {
        lawOf(camera.rig).step(camera, stage);
    }
    applyBlend(camera, stage);
    if (camera.cut) holdStill(camera);
}

void followEdit(Camera& camera, const CollisionWorld& world, const State& state) {
    const Stage stage = setStage(camera, world, state, {}, 0);
    const bool caught = world.sphereOverlaps(camera.unblended.position, stage.radius, state.doors);
    (caught ? lawOf(camera.rig).start : lawOf(camera.rig).step)(camera, stage);
    applyBlend(camera, stage);
    holdStill(camera);
}

void followEdit(CollisionWorld& world, State& state, Camera& camera, const Level& level, const Patch& patch) {
    const Level before = world.level();
    world.update(level, patch);
    followEdit(state, before, world);
    followEdit(camera, world, state);
}

}  // namespace mazewright
