#pragma once

#include "core/mesh/surfaces.h"

namespace mazewright::test {

constexpr double kNoHit = 1e9;

inline Vec3 asVector(const Floats3& floats) { return {floats[0], floats[1], floats[2]}; }

template <class Visit>
void forEachTriangle(const Mesh& mesh, Visit visit) {
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t part) {
            return asVector(mesh.vertices.at(mesh.indices[first + part]).position);
        };
        visit(corner(0), corner(1), corner(2), asVector(mesh.vertices[mesh.indices[first]].normal));
    }
}

/// The distance along a ray to the first triangle that looks toward it.
inline double rayToMesh(const Mesh& mesh, Vec3 from, Vec3 along) {
    double nearest = kNoHit;
    forEachTriangle(mesh, [&](Vec3 a, Vec3 b, Vec3 c, Vec3) {
        const Vec3 normal = cross(b - a, c - a);
        if (dot(normal, along) >= 0) return;
        const double reach = dot(a - from, normal) / dot(along, normal);
        const Vec3 point = from + along * reach;
        const auto isLeftOf = [&](Vec3 start, Vec3 end) { return dot(cross(end - start, point - start), normal) >= 0; };
        if (reach > 0 && isLeftOf(a, b) && isLeftOf(b, c) && isLeftOf(c, a)) nearest = std::min(nearest, reach);
    });
    return nearest;
}

/// The same for all that is drawn of some surfaces but their shadows.
inline double rayToSurfaces(const Surfaces& surfaces, Vec3 from, Vec3 along, bool withRoofs = true) {
    double nearest = rayToMesh(surfaces.depths, from, along);
    for (const auto& entry : surfaces.byMaterial) nearest = std::min(nearest, rayToMesh(entry.second, from, along));
    for (const auto& entry : surfaces.roofs)
        nearest = std::min(nearest, withRoofs ? rayToMesh(entry.second, from, along) : kNoHit);
    return nearest;
}

}  // namespace mazewright::test
