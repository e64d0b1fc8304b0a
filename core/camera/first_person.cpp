#include "core/camera/rigs.h"

namespace mazewright {
namespace {

void startFirstPerson(Camera& camera, const Stage& stage) {
    camera.goal.position = camera.unblended.position = stage.eye;
    camera.goal.aim = camera.unblended.aim = stage.state.aim;
    camera.unblended.veil = 0;
}

void stepFirstPerson(Camera& camera, const Stage& stage) {
    const double smoothing = stage.tuning().firstPerson.smoothing;
    const Pose last = camera.unblended;
    startFirstPerson(camera, stage);
    if (smoothing <= 0) return;

    const double share = stage.closing(smoothing);
    const Vec3 eased = stage.slide(last.position, mix(last.position, stage.eye, share));
    // Left behind a wall it would never catch up, so it comes round to the player's side.
    camera.unblended.position = stage.sees(eased, stage.eye) ? eased : stage.advance(stage.eye, eased);
    camera.unblended.aim = mixAims(last.aim, stage.state.aim, share);
}

}  // namespace

RigLaw firstPersonLaw() { return {startFirstPerson, stepFirstPerson}; }

}  // namespace mazewright
