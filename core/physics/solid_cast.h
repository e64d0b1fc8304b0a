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

/// Metres from a solid's surface; below 0 inside it.
double signedDistance(const Solid& solid, Vec3 place);

Bounds boundsOf(const Solid& solid);

}  // namespace mazewright
