#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

struct Pose {
    Vec3 position;
    Aim aim;
    double fov = 70;      ///< Degrees, vertical.
    double radius = 0.1;  ///< Metres around the position that are free of solids.
};

/// A ray or sweep that a rig made, for the debug overlay.
struct Probe {
    Vec3 from;
    Vec3 to;
    double radius = 0;
    std::optional<Hit> hit;
};

/// The camera of a play-test. It reads the simulation and never feeds it. A copy is a snapshot.
struct Camera {
    Rig rig = Rig::FirstPerson;
    Pose pose;                  ///< Where it is after the last tick.
    Pose previous;              ///< Where it was a tick before; the same as `pose` after a cut.
    Pose goal;                  ///< Where the rig would be without easing, blending and solids.
    std::vector<Probe> probes;  ///< Of the last tick.
};

/// Snaps to a rig's start pose.
Camera startCamera(const CollisionWorld& world, const State& state, Rig rig);
/// Follows the tick that `state` has just played with `input`, and blends to `input.camera` when that is another rig.
void stepCamera(Camera& camera, const CollisionWorld& world, const State& state, const Input& input);
/// Gets out of any solid that an edit has put around it.
void followEdit(Camera& camera, const CollisionWorld& world, const State& state);

/// The pose to draw, this share of the way through the last tick. It is never inside a solid.
Pose drawnPose(const Camera& camera, const CollisionWorld& world, const State& state, double share);
/// The farthest near plane, in metres, whose corners stay within the pose's radius. `aspect` is width over height.
double nearPlaneOf(const Pose& pose, double aspect);

/// The direction from the eye to what lies under the crosshair in the middle of the view.
Aim aimThroughCrosshair(const Pose& pose, const CollisionWorld& world, const State& state);

/// How much of the player's body to draw: 0 with the camera in it, rising to 1 as the camera backs away.
double bodyOpacity(const Pose& pose, const Player& player, Vec2 at);

}  // namespace mazewright
