// What those who draw and aim need from a camera.

#include "core/camera/rigs.h"
#include "core/physics/slide.h"
#include "core/sim/targets.h"

namespace mazewright {

Pose drawnPose(const Camera& camera, const CollisionWorld& world, const State& state, double share) {
    const Pose& from = camera.previous;
    const Pose& to = camera.pose;
    if (camera.cut || share >= 1) return to;
    if (share <= 0) return from;
    Pose pose{mix(from.position, to.position, share), mixAims(from.aim, to.aim, share), mix(from.fov, to.fov, share),
              std::min(from.radius, to.radius), mix(from.veil, to.veil, share)};
    if (camera.rig == Rig::Follow && camera.blend.secondsLeft == 0) {
        pose.position = slideSphere(world, from.position, pose.position, pose.radius, state.doors);
    } else {
        // It goes with the eye, along the body's slide; the straight line between two ticks may cut a corner.
        const Vec3 feet = feetAlong(state.body, share);
        const Vec3 between = mix(camera.previousEye, camera.eye, share);
        const Vec3 eye = eyeOver(world, feet, between.y - feet.y, pose.radius, state.doors);
        const Vec3 offset = pose.position - between;
        pose.position = advanceSphere(world, eye, eye + offset, pose.radius, state.doors);
    }
    return pose;
}

double nearPlaneOf(const Pose& pose, double aspect) {
    const double halfHeight = std::tan(toRadians(pose.fov / 2));
    return pose.radius / length(Vec3{halfHeight * aspect, halfHeight, 1});
}

Aim aimThroughCrosshair(const Pose& pose, const CollisionWorld& world, const State& state) {
    constexpr double kFarthest = 1000;  // Metres.
    const Vec3 ahead = directionOf(pose.aim);
    const Vec3 eye = eyeOf(world, state);
    // What lies between the camera and the player is behind the weapon.
    const double abreast = std::max(dot(eye - pose.position, ahead), 0.0);
    const std::optional<Hit> hit = world.castRay(pose.position, pose.position + ahead * kFarthest, state.doors);
    const double depth = hit ? hit->fraction * kFarthest : kFarthest;
    if (depth <= abreast + kSkin) return pose.aim;

    const Vec3 from = pose.position + ahead * abreast;
    const Vec3 to = pose.position + ahead * depth;
    const std::optional<double> share = meetStandingTarget(world, state, from, to, 0, secondsOf(world.level(), state));
    const Vec3 way = mix(from, to, share.value_or(1)) - eye;
    return length(way) > kSkin ? aimOf(way) : pose.aim;
}

double bodyOpacity(const Pose& pose, const Player& player, Vec3 feet) {
    const double beside = std::max(distance(onFloor(pose.position), onFloor(feet)) - player.radius, 0.0);
    const double above = std::max(pose.position.y - feet.y - std::max(player.height, player.eyeHeight), 0.0);
    // Gone well before the near plane can cut it. The fade is short, as a dithered body is no pleasure to look at.
    const double widths = (std::hypot(beside, above) - pose.radius) / player.radius;
    return std::clamp(widths - 0.5, 0.0, 1.0) * (1 - pose.veil);
}

}  // namespace mazewright
