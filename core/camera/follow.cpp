#include "core/camera/close_quarters.h"

namespace mazewright {
namespace {

constexpr double kLongestHidden = 0.5;    // Seconds.
constexpr double kTrailSeconds = 0.45;    // By then the trail would have led all the way to the player.
constexpr double kRecoveryRate = 6;       // 1/s; how fast it regains the height that a solid took from it.
constexpr double kHandOverSeconds = 0.8;  // From the guided law back to the classic one.
constexpr double kGlimpseSeconds =
    0.1;                          // For so long a guided camera heads for its perch although a corner hides the player.
constexpr double kTurnEase = 30;  // 1/s.
constexpr double kFastestTurn = 900;  // Degrees a second.
constexpr double kLeashSlack = 1e-9;  // Metres; it starts on the leash, where rounding must not set it off.

/// The middle of the body, or the eye where that is lower.
Vec3 focusOf(const Stage& stage) {
    const double middle = stage.ground + stage.world.level().player.height / 2;
    return atHeight(stage.state.body.at(),
                    std::min(std::max(middle, stage.state.body.feet.y + stage.radius), stage.eye.y));
}

bool seesPlayer(const Stage& stage, Vec3 from) {
    return stage.sees(from, focusOf(stage)) && stage.sees(from, stage.eye);
}

/// A guided camera looks over the head, so the rest of the body may be behind something low. It also needs a way on:
/// a doorway that it sees through may be too tight for it.
bool keepsSight(const Camera& camera, const Stage& stage) {
    const Vec3 place = camera.unblended.position;
    if (camera.chase.guidance == 0) return seesPlayer(stage, place);
    return stage.freeShare(place, stage.eye) >= 1 ||
           (stage.sees(place, stage.eye) && stage.freeShare(place, camera.goal.position) >= 1);
}

void lookAtPlayer(Pose& pose, const Stage& stage) {
    const Vec3 way = focusOf(stage) - pose.position;
    const Aim aim = aimOf(way);
    pose.aim = {length(onFloor(way)) > kSkin ? aim.heading : stage.state.body.facing, aim.pitch};
}

bool wantsGuidance(const Camera& camera, const Stage& stage) {
    Pose classic = camera.unblended;
    lookAtPlayer(classic, stage);
    return isInCloseQuarters(camera.chase, stage, classic);
}

/// At rest, as near to its place behind the player as it can get from the eye and still see the player.
void placeBehind(Camera& camera, const Stage& stage) {
    const Body& body = stage.state.body;
    const Vec3 goal = atHeight(body.at() - directionOf(body.facing) * stage.tuning().follow.leash,
                               stage.ground + camera.chase.height);
    Vec3 place = stage.slide(stage.eye, goal);
    if (!seesPlayer(stage, place)) {
        const Vec3 straight = stage.advance(stage.eye, goal);
        place = stage.eye;
        for (const double share : {1.0, 0.75, 0.5, 0.25}) {
            if (!seesPlayer(stage, mix(stage.eye, straight, share))) continue;
            place = mix(stage.eye, straight, share);
            break;
        }
    }
    camera.unblended.position = place;
    camera.goal.position = goal;
    lookAtPlayer(camera.unblended, stage);
    lookAtPlayer(camera.goal, stage);
    camera.chase.velocity = {};
    camera.chase.trail.assign(1, stage.eye);
    camera.chase.hiddenTicks = 0;
    camera.unblended.veil = 0;
    camera.chase.guidance = 0;
    camera.chase.facing = body.facing;
    if (wantsGuidance(camera, stage)) startGuided(camera, stage);
}

/// The height above the player's feet for this tick.
double climb(Chase& chase, const Stage& stage, double now) {
    const FollowTuning& tuning = stage.tuning().follow;
    if (tuning.height != chase.tunedHeight) chase.height = chase.tunedHeight = tuning.height;
    const int keys = stage.held.axis(Button::CameraUp, Button::CameraDown);
    if (keys == 0) return mix(now, chase.height, stage.closing(kRecoveryRate));
    // From where it is, so that holding a key against a ceiling stores up nothing.
    const double moved = now + keys * tuning.climb * stage.dt;
    chase.height =
        keys > 0 ? std::min(moved, std::max(tuning.maxHeight, now)) : std::max(moved, std::min(tuning.minHeight, now));
    return chase.height;
}

void chaseInSight(Camera& camera, const Stage& stage, double height) {
    const FollowTuning& tuning = stage.tuning().follow;
    Pose& pose = camera.unblended;
    Vec2& velocity = camera.chase.velocity;
    const Vec2 way = stage.state.body.at() - onFloor(pose.position);
    if (length(way) > tuning.nearDistance) lookAtPlayer(pose, stage);
    velocity =
        length(way) > tuning.leash + kLeashSlack ? way * tuning.catchUp : velocity * std::exp(-tuning.coast * stage.dt);
    camera.goal.position = atHeight(onFloor(pose.position) + velocity * stage.dt, height);
    pose.position = stage.slide(pose.position, camera.goal.position);
}

void chaseAlongTrail(Camera& camera, const Stage& stage, double height) {
    const FollowTuning& tuning = stage.tuning().follow;
    Chase& chase = camera.chase;
    Vec3& place = camera.unblended.position;
    // Toward the latest point of the trail that is in a straight line: at its own height, or else at the eye's.
    const auto wayTo = [&](Vec3 point) -> std::optional<Vec3> {
        for (const Vec3 each : {atHeight(onFloor(point), height), point}) {
            if (stage.freeShare(place, each) >= 1) return each;
        }
        return std::nullopt;
    };
    Vec3 next = wayTo(chase.trail.front()).value_or(chase.trail.front());
    while (chase.trail.size() > 1) {
        const std::optional<Vec3> later = wayTo(chase.trail[1]);
        if (!later) break;
        next = *later;
        chase.trail.erase(chase.trail.begin());
    }

    const double gap = distance(place, next);
    double left = gap;
    for (std::size_t end = 1; end < chase.trail.size(); ++end) left += distance(chase.trail[end - 1], chase.trail[end]);
    const double hurry = 1 / std::max(kTrailSeconds - chase.hiddenTicks * stage.dt, stage.dt);
    const double speed = left * std::max(tuning.catchUp, hurry);
    const Vec3 direction = normalized(next - place);
    camera.goal.position = next;
    place = stage.slide(place, place + direction * std::min(speed * stage.dt, gap));
    chase.velocity = onFloor(direction) * std::min(speed, tuning.catchUp * left);
    lookAtPlayer(camera.unblended, stage);
}

/// A walker turns as fast as the mouse. A turn that would take the crosshair out of the view takes the view along.
Aim draggedAim(const Chase& chase, const Stage& stage, Aim aim) {
    constexpr double kMostBehind = 45;  // Degrees.
    const double facing = stage.state.body.facing;
    const double behind = turnBetween(chase.facing, aim.heading);
    const double most = std::max(kMostBehind, std::abs(behind));
    const double now = turnBetween(facing, aim.heading);
    return {wrapHeading(facing + std::clamp(now, -most, most)), aim.pitch};
}

/// With a `share` of 0 it does not lag, so that the classic law takes over without a jolt.
Aim turnedToward(Aim from, Aim to, const Stage& stage, double share) {
    const double angle = std::hypot(turnBetween(from.heading, to.heading), to.pitch - from.pitch);
    const double eased = mix(1.0, stage.closing(kTurnEase), share);
    return mixAims(from, to, angle > 0 ? std::min(eased, kFastestTurn * stage.dt / angle) : 1);
}

/// The guided move, which gives way to the classic one as the guidance falls.
void chaseGuided(Camera& camera, const Stage& stage, double height) {
    Chase& chase = camera.chase;
    Pose& pose = camera.unblended;
    const Pose last = pose;
    const Guided guided = guide(camera, stage);
    const double share = chase.guidance * chase.guidance * (3 - 2 * chase.guidance);
    if (chase.hiddenTicks * stage.dt > kGlimpseSeconds && stage.freeShare(last.position, guided.perch) < 1) {
        chaseAlongTrail(camera, stage, guided.position.y);
    } else {
        if (share < 1) chaseInSight(camera, stage, height);
        const Vec3 wanted = mix(pose.position, guided.position, share);
        pose.position = stage.slide(last.position, wanted);
        chase.velocity = pose.position == wanted ? mix(chase.velocity, guided.velocity, share)
                                                 : onFloor(pose.position - last.position) / stage.dt;
    }
    camera.goal.position = guided.perch;
    lookAtPlayer(pose, stage);
    pose.aim = turnedToward(draggedAim(chase, stage, last.aim),
                            mixAims(pose.aim, aimAhead(stage, pose.position), share), stage, share);
    pose.veil = guided.veil * share;
}

void startFollow(Camera& camera, const Stage& stage) {
    camera.chase.height = camera.chase.tunedHeight = stage.tuning().follow.height;
    placeBehind(camera, stage);
}

void stepFollow(Camera& camera, const Stage& stage) {
    Chase& chase = camera.chase;
    if (stage.dt == 0) {
        // An edit: no time passes in which to follow a trail, and the old one may be walled up.
        if (chase.tunedHeight != stage.tuning().follow.height) return startFollow(camera, stage);
        if (!keepsSight(camera, stage)) placeBehind(camera, stage);
        return;
    }
    const Body& body = stage.state.body;
    for (std::size_t bend = 1; bend < body.path.size(); ++bend)
        chase.trail.push_back(body.path[bend].feet + kUp * (stage.eye.y - body.feet.y));

    const double height = stage.ground + climb(chase, stage, camera.unblended.position.y - stage.ground);
    if (wantsGuidance(camera, stage)) {
        if (chase.guidance == 0) chase.reach = stage.tuning().follow.leash;
        chase.guidance = 1;
    } else {
        chase.guidance = std::max(chase.guidance - stage.dt / kHandOverSeconds, 0.0);
    }
    if (chase.guidance > 0) {
        chaseGuided(camera, stage, height);
    } else {
        camera.unblended.veil = 0;
        (keepsSight(camera, stage) ? chaseInSight : chaseAlongTrail)(camera, stage, height);
    }
    camera.goal.aim = camera.unblended.aim;
    chase.facing = body.facing;

    if (keepsSight(camera, stage)) {
        chase.trail.assign(1, stage.eye);
        chase.hiddenTicks = 0;
    } else if (++chase.hiddenTicks + 1 > kLongestHidden / stage.dt + 1e-9) {
        placeBehind(camera, stage);
        camera.cut = true;
    }
}

}  // namespace

RigLaw followLaw() { return {startFollow, stepFollow}; }

}  // namespace mazewright
