#pragma once

#include <optional>

#include "core/level/solid.h"
#include "core/physics/bounds_tree.h"

namespace mazewright {

struct Touch {
    double fraction = 0;
    Vec3 normal;
};

/// The narrow phase: where a moving sphere first presses on a solid, if that is within `limit` of the move.
/// One that starts in touch, or inside, is stopped only if it is going deeper. The radius may be 0.
std::optional<Touch> castAgainst(const Solid& solid, Vec3 from, Vec3 to, double radius, double limit);
/// The same for a radius of 0, and several times as fast for a box. It rounds otherwise, so a shot keeps to the above:
/// in a corner, rounding decides which wall it bounces off first in a recorded run.
std::optional<Touch> castRayAgainst(const Solid& solid, Vec3 from, Vec3 to, double limit);

/// Metres from a solid's surface; below 0 inside it.
double signedDistance(const Solid& solid, Vec3 place);

/// The part of a wedge whose top is above a height, which must be below its crest. Any other solid is its own answer.
Solid partAbove(Solid solid, double height);

/// A solid drawn out up and down, so that a sphere at `height` meets it as a disc would on the plan.
Solid sidesOf(Solid solid, double height, double radius);

/// The shares of a move between which a disc overlaps a footprint. They are exact from 0 to 1, and go a little beyond.
LineSpan spanOver(const Solid& solid, Vec2 from, Vec2 move, double radius);

}  // namespace mazewright
