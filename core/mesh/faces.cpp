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

std::array<SideFace, 4> sidesOf(const Maze& maze, const Solid& box) {
    const auto corners = box.corners();
    std::array<SideFace, 4> sides;
    for (std::size_t index = 0; index < sides.size(); ++index)
        sides[index] = {corners[(index + 1) % 4], corners[index], box.bottom, box.top, groundAt(maze, box.centre)};
    return sides;
}

void addSide(Mesh& mesh, const SideFace& face, Vec2 origin) {
    const Vec2 along = normalized(face.right - face.left);
    const auto vertex = [&](Vec2 place, double height, double shade) {
        const double light = mix(kShadeAtFloor, 1.0, std::min((height - face.ground) / kFullLightHeight, 1.0));
        return vertexAt(atHeight(place, height), atHeight(rightOf(along), 0),
                        {dot(place - origin, along), -(height - face.ground)}, shade * light);
    };
    mesh.addQuad({vertex(face.left, face.bottom, face.leftShade), vertex(face.right, face.bottom, face.rightShade),
                  vertex(face.right, face.top, face.rightShade), vertex(face.left, face.top, face.leftShade)});
}

void addTop(Mesh& mesh, const Solid& box, Vec2 origin, double shade) {
    mesh.addQuad(levelFace(box, box.top, kUp, origin, shade));
}

void addUnderside(Mesh& mesh, const Solid& box, Vec2 origin) {
    mesh.addQuad(levelFace(box, box.bottom, -kUp, origin, 1));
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
