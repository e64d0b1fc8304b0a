#include "core/mesh/faces.h"

namespace mazewright {
namespace {

constexpr double kShadeAtFloor = 0.74;
constexpr double kFullLightHeight = 2.5;  // Metres.
constexpr double kContactShade = 0.58;

Vertex vertexAt(Vec3 position, Vec3 normal, Vec2 uv, double shade) {
    return {toFloats(position),
            toFloats(normal),
            {static_cast<float>(uv.x), static_cast<float>(uv.z)},
            static_cast<float>(shade)};
}

Vertex sideVertex(const SideFace& face, Vec2 origin, Vec2 place, double height, double shade) {
    const Vec2 along = normalized(face.right - face.left);
    const double light = mix(kShadeAtFloor, 1.0, std::clamp((height - face.ground) / kFullLightHeight, -1.0, 1.0));
    return vertexAt(atHeight(place, height), atHeight(rightOf(along), 0), {dot(place - origin, along), -height},
                    shade * light);
}

Vertex shadowVertex(const SideFace& face, Vec2 place, double shade) {
    return vertexAt(atHeight(place, face.ground), kUp, {}, shade);
}

std::array<Vertex, 4> levelFace(const Solid& box, double height, Vec3 normal, Vec2 origin, double shade) {
    std::array<Vertex, 4> vertices;
    const auto corners = box.corners();
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 corner = corners[normal.y > 0 ? 3 - index : index];
        vertices[index] = vertexAt(atHeight(corner, height), normal, box.toLocal(corner) - box.toLocal(origin), shade);
    }
    return vertices;
}

}  // namespace

std::array<SideFace, 4> sidesOf(const Solid& box, double ground) {
    const auto corners = box.corners();
    std::array<SideFace, 4> sides;
    for (std::size_t index = 0; index < sides.size(); ++index)
        sides[index] = {corners[(index + 1) % 4], corners[index], box.bottom, box.top, ground};
    return sides;
}

void addSide(Mesh& mesh, const SideFace& face, Vec2 origin) {
    mesh.addQuad({sideVertex(face, origin, face.left, face.bottom, face.leftShade * face.bottomShade),
                  sideVertex(face, origin, face.right, face.bottom, face.rightShade * face.bottomShade),
                  sideVertex(face, origin, face.right, face.top, face.rightShade),
                  sideVertex(face, origin, face.left, face.top, face.leftShade)});
}

void addSlope(Mesh& mesh, const Solid& wedge) {
    const Vec3 normal = normalized(atHeight(wedge.forward * -wedge.slope(), 1));
    const auto corners = wedge.corners();
    const auto vertex = [&](std::size_t corner) {
        const Vec2 local = wedge.toLocal(corners.at(corner)) + wedge.halfSize;
        return vertexAt(atHeight(corners.at(corner), corner < 2 ? wedge.top : wedge.bottom), normal,
                        {local.x, local.z / normal.y}, 1);
    };
    mesh.addQuad({vertex(3), vertex(2), vertex(1), vertex(0)});
}

void addWedgeSides(Mesh& mesh, const Solid& wedge, double ground) {
    const auto sides = sidesOf(wedge, ground);
    for (const SideFace& face : {sides[1], sides[3]}) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        const Vec2 front = dot(face.right - face.left, wedge.forward) > 0 ? face.right : face.left;
        mesh.vertices.insert(mesh.vertices.end(), {sideVertex(face, face.left, face.left, face.bottom, 1),
                                                   sideVertex(face, face.left, face.right, face.bottom, 1),
                                                   sideVertex(face, face.left, front, face.top, 1)});
        mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2});
    }
}

void addTop(Mesh& mesh, const Solid& box, Vec2 origin, double shade) {
    mesh.addQuad(levelFace(box, box.top, kUp, origin, shade));
}

void addUnderside(Mesh& mesh, const Solid& box, Vec2 origin) {
    mesh.addQuad(levelFace(box, box.bottom, -kUp, origin, 1));
}

void setRank(Mesh& mesh, std::size_t first, int rank) {
    for (; first < mesh.vertices.size(); ++first) mesh.vertices[first].rank = static_cast<float>(rank);
}

void addContactShadow(Mesh& mesh, const SideFace& face, double width) {
    const Vec2 out = face.normal() * width;
    mesh.addQuad({shadowVertex(face, face.left + out, 1), shadowVertex(face, face.right + out, 1),
                  shadowVertex(face, face.right, kContactShade), shadowVertex(face, face.left, kContactShade)});
}

void addCornerShadow(Mesh& mesh, const SideFace& face, const SideFace& next, double width) {
    const auto rim = [&](Vec2 direction) { return shadowVertex(face, face.left + normalized(direction) * width, 1); };
    mesh.addQuad({shadowVertex(face, face.left, kContactShade), rim(next.normal()), rim(face.normal() + next.normal()),
                  rim(face.normal())});
}

}  // namespace mazewright
