#pragma once

#include "core/light/probe.h"

namespace mazewright {

/// Runs of four floats, as the shaders take them.
using Instances = std::vector<float>;

inline void appendVector(Instances& instances, Vec3 xyz, double w = 0) {
    const auto [x, y, z] = toFloats(xyz);
    instances.insert(instances.end(), {x, y, z, static_cast<float>(w)});
}

/// Three vectors.
inline void appendProbe(Instances& instances, const LightProbe& probe) {
    for (const auto& [x, y, z] : {probe.ambient, probe.direct, probe.toward})
        instances.insert(instances.end(), {x, y, z, 0});
}

/// The same instances, of so many vectors each, from last to first.
inline Instances reversed(const Instances& instances, int vectors) {
    Instances backward;
    for (auto end = instances.end(); end != instances.begin(); end -= 4 * vectors)
        backward.insert(backward.end(), end - 4 * vectors, end);
    return backward;
}

}  // namespace mazewright
