#pragma once

#include <optional>
#include <span>

#include "core/mesh/mesh.h"

namespace mazewright {

using Quad = std::span<const Vertex, 4>;

/// Of a mesh that was made with addQuad() alone.
inline Quad quadOf(const Mesh& mesh, std::size_t index) { return Quad(&mesh.vertices[4 * index], 4); }

/// The indices of a quad's two triangles, from its first vertex.
constexpr std::array<std::uint32_t, 6> kQuadIndices{0, 1, 2, 0, 2, 3};

/// The ways in which a face along the axes can look are numbered +X, +Y, +Z, -X, -Y, -Z.
constexpr std::size_t kLooks = 6;

/// Nothing if the quad is slanted or curved.
inline std::optional<std::size_t> lookOf(Quad quad) {
    const Floats3& normal = quad[0].normal;
    if (std::ranges::count(normal, 0.0F) != 2 || std::ranges::count(quad, normal, &Vertex::normal) != 4)
        return std::nullopt;
    const std::size_t axis = normal[0] != 0 ? 0 : normal[1] != 0 ? 1 : 2;
    return axis + (normal.at(axis) < 0 ? 3 : 0);
}

}  // namespace mazewright
