#pragma once

// How the follow camera behaves among walls: it keeps behind the player and looks ahead, over the head.

#include "core/camera/rigs.h"

namespace mazewright {

/// Whether walls close the player in, or any is near and the `classic` view is a bad one. Never in the open.
bool isInCloseQuarters(const Chase& chase, const Stage& stage, const Pose& classic);

/// Puts the camera on its perch, at rest.
void startGuided(Camera& camera, const Stage& stage);

/// One tick toward the perch, before any solid has had its say.
struct Guided {
    Vec3 perch;  ///< The place from which the crosshair and the way ahead show.
    Vec3 position;
    Vec2 velocity;
    double veil = 0;
};

Guided guide(Camera& camera, const Stage& stage);

/// From a place, over the player's head and along the way ahead.
Aim aimAhead(const Stage& stage, Vec3 from);

}  // namespace mazewright
