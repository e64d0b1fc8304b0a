#pragma once

#include "core/level/solid.h"
#include "core/mesh/mesh.h"

namespace mazewright {

constexpr double kTopShade = 1.08;  ///< Bright tops make the layout readable from above.
constexpr double kInnerCornerShade = 0.78;

/// An upright rectangle. Seen from outside, `left` is on the left.
struct SideFace {
    Vec2 left;
    Vec2 right;
    double bottom = 0;
    double top = 0;
    double ground = 0;  ///< The height of the floor at its foot.
    double leftShade = 1;
    double rightShade = 1;
    double bottomShade = 1;

    Vec2 normal() const { return rightOf(normalized(right - left)); }
};

/// The front, right, back and left sides of a box.
std::array<SideFace, 4> sidesOf(const Solid& box, double ground = 0);

/// Textures start at `origin`, so that neighbouring faces continue each other.
void addSide(Mesh& mesh, const SideFace& face, Vec2 origin);
void addTop(Mesh& mesh, const Solid& box, Vec2 origin, double shade = 1);
/// The top of a wedge, and its two upright triangles.
void addSlope(Mesh& mesh, const Solid& wedge);
void addWedgeSides(Mesh& mesh, const Solid& wedge, double ground);
void addUnderside(Mesh& mesh, const Solid& box, Vec2 origin);

/// Sets the rank of a mesh's vertices from `first` on.
void setRank(Mesh& mesh, std::size_t first, int rank);

/// A strip of floor at the foot of a face, whose shade rises from the face to 1 at `width` metres.
void addContactShadow(Mesh& mesh, const SideFace& face, double width);
/// The same around the outer corner at a face's left end, up to the strip of the next face.
void addCornerShadow(Mesh& mesh, const SideFace& face, const SideFace& next, double width);

}  // namespace mazewright
