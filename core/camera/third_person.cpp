#include "core/camera/rigs.h"

namespace mazewright {
namespace {

constexpr double kClearance = 0.06;       // Metres that the crosshair's line keeps from the body.
constexpr double kTaper = 0.12;           // Metres beside the body over which the camera comes down from over the head.
constexpr double kMostRise = 0.45;        // Metres by which it goes above its tuned height.
constexpr double kCrossingRate = 16;      // 1/s; how fast it gets to a shoulder from which the crosshair shows.
constexpr double kClimbForesight = 0.15;  // Seconds.

/// The arm in one tick. It hangs from a pivot above and beside the eye, through which the crosshair's line runs.
struct Boom {
    const Stage& stage;
    const ThirdPersonTuning& tuning = stage.tuning().thirdPerson;
    const Player& player = stage.world.level().player;
    Vec3 right = atHeight(rightOf(directionOf(stage.state.aim.heading)), 0);
    Vec3 back = directionOf(stage.state.aim) * -tuning.distance;
    double crown = stage.state.body.feet.y + player.height - stage.eye.y;  ///< Metres above the eye.
    /// A camera that is tuned to look through the body is left to do so.
    bool dodges = std::abs(tuning.shoulder) > player.radius || tuning.height > player.height - player.eyeHeight;

    Vec3 tunedPlace() const { return stage.eye + kUp * tuning.height + right * tuning.shoulder + back; }

    /// How many of some metres, which may be below 0, are free along a direction.
    double room(Vec3 from, Vec3 direction, double metres) const {
        return metres * stage.freeShare(from, from + direction * metres);
    }

    /// The lift at which the crosshair's line passes over the head, at this pitch.
    double liftOverHead() const {
        return crown + kClearance + player.radius * std::abs(std::tan(toRadians(stage.state.aim.pitch)));
    }

    double liftAt(double shoulder) const {
        if (!dodges) return tuning.height;
        const double rise = std::clamp(liftOverHead() - tuning.height, 0.0, kMostRise);
        return tuning.height + rise * std::clamp((player.radius + kTaper - std::abs(shoulder)) / kTaper, 0.0, 1.0);
    }

    /// As much of the tuned shoulder as leaves the arm nearly as long as it would be straight behind the player.
    /// In a corridor the camera so moves to the middle before it moves in.
    double roomyShoulder(Vec3 raised) const {
        constexpr double kNearly = 0.9;
        const double beside = room(raised, right, tuning.shoulder);
        const auto lengthAt = [&](double shoulder) {
            return stage.freeShare(raised + right * shoulder, raised + right * shoulder + back);
        };
        const double whole = lengthAt(beside);
        if (whole >= kNearly) return beside;
        const double wanted = lengthAt(0) * kNearly;
        if (whole >= wanted) return beside;
        return lastPassing(stage, 0, beside, 9, [&](double shoulder) { return lengthAt(shoulder) >= wanted; });
    }

    /// Where the camera cannot rise over the head, the nearest shoulder that clears the body and has room.
    std::optional<double> clearShoulder(Vec3 raised, double roomy, double now) const {
        const double clear = player.radius + kClearance;
        const bool isClearAsTuned = std::abs(roomy) >= clear && now * std::copysign(1, roomy) > player.radius;
        if (!dodges || isClearAsTuned) return std::nullopt;
        if (room(stage.eye, kUp, liftAt(0)) >= liftOverHead() - kClearance / 2) return std::nullopt;
        const double side = std::copysign(clear, std::abs(now) > player.radius ? now : tuning.shoulder);
        for (const double each : {side, -side}) {
            if (room(raised, right, each) == each) return each;
        }
        return std::nullopt;
    }
};

/// Each part of the arm comes in at once, and goes out again by `ease` of the way.
void fitArm(Camera& camera, const Stage& stage, double ease, double crossing) {
    const Boom boom{stage};
    const ThirdPersonTuning& tuning = boom.tuning;
    Arm& arm = camera.arm;
    camera.goal.position = boom.tunedPlace();
    camera.goal.aim = camera.unblended.aim = stage.state.aim;

    const Vec3 raised = stage.advance(stage.eye, stage.eye + kUp * tuning.height);
    const double roomy = boom.roomyShoulder(raised);
    if (const std::optional<double> clear = boom.clearShoulder(raised, roomy, arm.shoulder)) {
        arm.shoulder = mix(arm.shoulder, *clear, crossing);
    } else {
        const bool isTooFarOut = (arm.shoulder - roomy) * tuning.shoulder > 0;
        arm.shoulder = isTooFarOut ? roomy : mix(arm.shoulder, roomy, ease);
    }
    arm.shoulder = boom.room(raised, boom.right, arm.shoulder);

    // It sinks with ease, but is never so low that the head is in the way.
    const double lift = boom.liftAt(arm.shoulder);
    arm.lift = std::max(mix(arm.lift, lift, ease), lift > tuning.height ? lift : std::min(lift, boom.liftOverHead()));
    const Vec3 beside = stage.eye + boom.right * arm.shoulder;
    arm.lift = boom.room(stage.advance(stage.eye, beside), kUp, arm.lift);
    const Vec3 pivot = stage.advance(stage.eye, beside + kUp * arm.lift);

    const double most = stage.freeShare(pivot, pivot + boom.back);
    arm.length = std::min(most, mix(arm.length, most, ease));
    if (const Vec3 move = camera.eye - camera.previousEye; ease < 1 && stage.dt > 0 && move.y > kSkin) {
        // Up a stairwell the floor above would cut the arm in one tick, so it starts to come in before.
        const Vec3 eyeSoon = stage.advance(stage.eye, stage.eye + move * (kClimbForesight / stage.dt));
        const Vec3 soon = stage.advance(eyeSoon, eyeSoon + pivot - stage.eye);
        arm.length = std::min(arm.length, mix(arm.length, stage.freeShare(soon, soon + boom.back), crossing));
    }
    // The way from the eye is kept free too: the player stays in sight, and frames between ticks are drawn along it.
    const auto isFree = [&](double length) { return stage.freeShare(stage.eye, pivot + boom.back * length) >= 1; };
    if (!isFree(arm.length)) arm.length = lastPassing(stage, 0, arm.length, 12, isFree);

    Pose& pose = camera.unblended;
    pose.position = pivot + boom.back * arm.length;
    const Vec3 beyond = pivot + directionOf(pose.aim) * (2 * boom.player.height);
    pose.veil = stage.veilAfter(pose.veil, boom.dodges && stage.bodyHides(pose.position, beyond, 0));
}

void startThirdPerson(Camera& camera, const Stage& stage) {
    camera.arm = {.shoulder = stage.tuning().thirdPerson.shoulder};
    fitArm(camera, stage, 1, 1);
}

void stepThirdPerson(Camera& camera, const Stage& stage) {
    // An edit takes no time, so new tuning could not ease in.
    if (stage.dt == 0 && Boom{stage}.tunedPlace() != camera.goal.position) return startThirdPerson(camera, stage);
    fitArm(camera, stage, stage.closing(stage.tuning().thirdPerson.easeOut), stage.closing(kCrossingRate));
}

}  // namespace

RigLaw thirdPersonLaw() { return {startThirdPerson, stepThirdPerson}; }

}  // namespace mazewright
