#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/base/vector.h"

namespace mazewright {

using Floats3 = std::array<float, 3>;

inline Floats3 toFloats(Vec3 v) { return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)}; }

struct Vertex {
    Floats3 position{};
    Floats3 normal{};
    std::array<float, 2> uv{};  ///< Metres along the surface, right and down; a material's scale divides them.
    float shade = 1;            ///< The share of light that nearby solids leave it.
    float rank = 0;             ///< Of faces that lie in one plane, that of the highest rank shows.
    bool operator==(const Vertex&) const = default;
};

/// Where a vertex is in a lightmap, from 0 to 1 across and down.
struct LightPlace {
    std::array<float, 2> place{};
    std::array<float, 4> bounds{};  ///< Of its face: the least and then the greatest place.
};

/// Triangles that run counter-clockwise when seen from outside.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    void addQuad(const std::array<Vertex, 4>& corners) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        vertices.insert(vertices.end(), corners.begin(), corners.end());
        indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    bool operator==(const Mesh&) const = default;
};

}  // namespace mazewright
