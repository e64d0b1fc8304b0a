#pragma once

#include <functional>

#include "core/mesh/mesh.h"

namespace mazewright {

/// The light at one point, for what moves or is too fine for a lightmap. Colours are shares of white, in sRGB.
struct LightProbe {
    Floats3 ambient{};  ///< From all round.
    Floats3 direct{};   ///< On a face that looks along `toward`.
    Floats3 toward{0, 1, 0};
    bool operator==(const LightProbe&) const = default;
};

/// A solid that holds the point does not shade it.
using ProbeAt = std::function<LightProbe(Vec3)>;

}  // namespace mazewright
