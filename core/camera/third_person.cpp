#include "core/camera/rigs.h"

namespace mazewright {
namespace {

/// The share of the shoulder offset that leaves the arm nearly as long as it would be straight behind the player.
/// In a corridor the camera so moves to the middle before it moves in.
double shoulderWithRoom(const Stage& stage, Vec3 behind, Vec3 side) {
    constexpr double kNearly = 0.9;
    constexpr int kHalvings = 10;
    const double whole = stage.freeShare(stage.eye, behind + side);
    if (whole >= kNearly) return 1;
    const double wanted = stage.freeShare(stage.eye, behind) * kNearly;
    if (whole >= wanted) return 1;
    double roomy = 0;
    double cramped = 1;
    for (int halving = 0; halving < kHalvings; ++halving) {
        const double middle = (roomy + cramped) / 2;
        (stage.freeShare(stage.eye, behind + side * middle) >= wanted ? roomy : cramped) = middle;
        stage.probes.pop_back();  // The overlay shows the arm, not the search for it.
    }
    return roomy;
}

void stepThirdPerson(Camera& camera, const Stage& stage) {
    const ThirdPersonTuning& tuning = stage.tuning().thirdPerson;
    const Aim aim = stage.state.aim;
    const Vec3 lift = kUp * tuning.height;
    const Vec3 side = atHeight(rightOf(directionOf(aim.heading)) * tuning.shoulder, 0);
    const Vec3 back = directionOf(aim) * -tuning.distance;
    camera.goal.position = stage.eye + lift + side + back;
    camera.goal.aim = camera.unblended.aim = aim;

    // In at once, out with ease.
    const auto ease = [&](double& share, double room) {
        share = std::min(room, mix(share, room, stage.closing(tuning.easeOut)));
    };
    // The offsets give way first, each by itself, so that a wall or ceiling beside the head does not fold the arm.
    Arm& arm = camera.arm;
    ease(arm.lift, stage.freeShare(stage.eye, stage.eye + lift));
    const Vec3 raised = stage.eye + lift * arm.lift;
    const double beside = stage.freeShare(raised, raised + side);
    ease(arm.shoulder, beside * shoulderWithRoom(stage, raised + back, side * beside));
    // The arm itself runs straight from the eye, which keeps the player in sight.
    const Vec3 end = raised + side * arm.shoulder + back;
    ease(arm.length, stage.freeShare(stage.eye, end));
    camera.unblended.position = mix(stage.eye, end, arm.length);
}

void startThirdPerson(Camera& camera, const Stage& stage) {
    camera.arm = {};
    stepThirdPerson(camera, stage);
}

}  // namespace

RigLaw thirdPersonLaw() { return {startThirdPerson, stepThirdPerson}; }

}  // namespace mazewright
