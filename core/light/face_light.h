#pragma once

#include "core/light/illuminator.h"

namespace mazewright {

/// The rectangle round a flat face, with samples in rows and columns from corner to corner. Faces that meet so have
/// samples in the same places, and no seam.
struct LitFace {
    Vec3 corner;
    Vec3 across;  ///< The whole of one side.
    Vec3 down;
    Vec3 normal;
    int columns = 2;
    int rows = 2;

    /// A triangle or a quad, with samples at most `spacing` metres apart unless it is very large.
    static LitFace of(std::span<const Vertex> corners, double spacing);
    Area bounds() const;
    bool operator==(const LitFace&) const = default;
};

/// Half the light, as 0xffRRGGBB.
using Texel = std::uint32_t;
Texel texelOf(Vec3 light);

/// The light at each sample, row by row. It depends on nothing but the face and the scene.
std::vector<Texel> bake(const LitFace& face, Illuminator& illuminator);
/// One texel to show until then.
Texel roughTexel(const LitFace& face, Illuminator& illuminator);

}  // namespace mazewright
