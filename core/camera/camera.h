#pragma once

#include "core/sim/simulation.h"

namespace mazewright {

struct Pose {
    Vec3 position;
    Aim aim;
    double fov = 70;      ///< Degrees, vertical.
    double radius = 0.1;  ///< Metres around the position that are free of solids.
    double veil = 0;      ///< How far the body is faded out for standing before the crosshair, from 0 to 1.
};

/// A ray or sweep that a rig made, for the debug overlay.
struct Probe {
    Vec3 from;
    Vec3 to;
    double radius = 0;
    std::optional<Hit> hit;
};

/// How far the third-person arm is out.
struct Arm {
    double lift = 0;      ///< Metres above the eye.
    double shoulder = 0;  ///< Metres to its right.
    double length = 1;    ///< A share of the tuned distance.
};

/// The body of the follow camera.
struct Chase {
    Vec2 velocity;
    double height = 0;        ///< Where the keys have left it; a solid may hold it lower.
    double tunedHeight = 0;   ///< The level's value that `height` started from.
    std::vector<Vec3> trail;  ///< Of the player's eye, since the camera last saw the player.
    int hiddenTicks = 0;
    double guidance = 0;  ///< 1 in close quarters. In the open it falls to 0, which leaves the classic law.
    double facing = 0;    ///< The player's, a tick before.
    double reach = 0;     ///< Metres from the player at which it is guided to stay.
};

/// How the last rig's view differed from the new one's at a switch. The difference fades.
struct Blend {
    Vec3 offset;
    Aim turn;
    double fov = 0;
    double secondsLeft = 0;
};

/// The camera of a play-test. It reads the simulation and never feeds it. A copy is a snapshot.
struct Camera {
    Rig rig = Rig::FirstPerson;
    Pose pose;                  ///< Where it is after the last tick.
    Pose previous;              ///< Where it was a tick before; the same as `pose` after a cut.
    Pose goal;                  ///< Where the rig would be without easing, blending and solids.
    std::vector<Probe> probes;  ///< Of the last tick.

    Pose unblended;    ///< Where the rig itself is.
    Vec3 eye;          ///< The player's, with room for this camera.
    Vec3 previousEye;  ///< A tick before.
    bool cut = true;   ///< It jumped to `pose`, so there is nothing to draw between the ticks.
    double lag = 0;    ///< Metres by which the eye is still below its place after steps up; below 0 after steps down.
    Arm arm;
    Chase chase;
    Blend blend;
};

/// Snaps to a rig's start pose.
Camera startCamera(const CollisionWorld& world, const State& state, Rig rig);
/// Follows the tick that `state` has just played with `input`, and blends to `input.camera` when that is another rig.
void stepCamera(Camera& camera, const CollisionWorld& world, const State& state, const Input& input);
/// Gets out of any solid that an edit has put around it.
void followEdit(Camera& camera, const CollisionWorld& world, const State& state);
/// Carries all of a play-test over an edit: `level` is the result of `patch`.
void followEdit(CollisionWorld& world, State& state, Camera& camera, const Level& level, const Patch& patch);

/// The pose to draw, this share of the way through the last tick. It is never inside a solid.
Pose drawnPose(const Camera& camera, const CollisionWorld& world, const State& state, double share);
/// The farthest near plane, in metres, whose corners stay within the pose's radius. `aspect` is width over height.
double nearPlaneOf(const Pose& pose, double aspect);

/// The direction from the eye to what lies under the crosshair in the middle of the view.
Aim aimThroughCrosshair(const Pose& pose, const CollisionWorld& world, const State& state);

/// How much of the player's body to draw: 0 with the camera in it, rising to 1 as the camera backs away.
double bodyOpacity(const Pose& pose, const Player& player, Vec3 feet);

}  // namespace mazewright
