#include "core/exchange/export/merged_faces.h"

#include <limits>

namespace mazewright {
namespace {

/// How core/mesh/faces.cpp lays a texture on a face that looks one way.
struct FaceAxes {
    Vec3 right;
    Vec3 down;
    Vec3 out;

    /// Right, down and out.
    Floats3 placeOf(Vec3 point) const { return toFloats({dot(point, right), dot(point, down), dot(point, out)}); }
    Floats3 placeOf(const Vertex& vertex) const {
        return placeOf(Vec3{vertex.position[0], vertex.position[1], vertex.position[2]});
    }
};

constexpr std::array<FaceAxes, kLooks> kFaceAxes{{
    {{0, 0, -1}, {0, -1, 0}, {1, 0, 0}},
    {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}},
    {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}},
    {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}},
}};

FaceRectangle rectangleBetween(Floats3 one, Floats3 other) {
    return {std::min(one[0], other[0]), std::min(one[1], other[1]), std::max(one[0], other[0]),
            std::max(one[1], other[1])};
}

void addRectangle(Mesh& mesh, const FaceRectangle& face, const FaceAxes& axes, float depth) {
    const auto corner = [&](float right, float down) {
        return Vertex{
            toFloats(axes.right * right + axes.down * down + axes.out * depth), toFloats(axes.out), {right, down}};
    };
    std::array corners{corner(face.left, face.bottom), corner(face.right, face.bottom), corner(face.right, face.top),
                       corner(face.left, face.top)};
    if (dot(cross(axes.down, axes.right), axes.out) < 0) std::ranges::reverse(corners);
    mesh.addQuad(corners);
}

}  // namespace

FaceMerger::FaceMerger(double reach, double bridge)
    : slack_(static_cast<float>(reach) * std::numeric_limits<float>::epsilon()), bridge_(static_cast<float>(bridge)) {}

/// Nothing for another shape, such as a part of an arch, or a texture that lies another way.
std::optional<FaceRectangle> FaceMerger::rectangleOf(Quad quad, std::size_t look) const {
    const FaceAxes& axes = kFaceAxes.at(look);
    const auto isNear = [&](float one, float other) { return std::abs(one - other) <= 2 * slack_; };
    const FaceRectangle face = rectangleBetween(axes.placeOf(quad[0]), axes.placeOf(quad[2]));
    for (const Vertex& vertex : quad) {
        const auto [right, down, out] = axes.placeOf(vertex);
        const bool isCorner = (isNear(right, face.left) || isNear(right, face.right)) &&
                              (isNear(down, face.top) || isNear(down, face.bottom));
        if (!isCorner || !isNear(right, vertex.uv[0]) || !isNear(down, vertex.uv[1])) return std::nullopt;
    }
    return face;
}

void FaceMerger::add(const std::string& material, const Mesh& mesh) {
    assert(mesh.vertices.size() * kQuadIndices.size() == mesh.indices.size() * 4);
    auto own = std::ranges::find(materials_, material, &std::pair<std::string, Mesh>::first);
    if (own == materials_.end()) own = materials_.insert(own, {material, {}});
    for (std::size_t index = 0; index < mesh.vertices.size() / 4; ++index) {
        const Quad quad = quadOf(mesh, index);
        const std::optional<std::size_t> look = lookOf(quad);
        std::optional<FaceRectangle> face = look ? rectangleOf(quad, *look) : std::nullopt;
        if (!look || !face) {
            own->second.addQuad({quad[0], quad[1], quad[2], quad[3]});
            continue;
        }
        face->material = static_cast<int>(own - materials_.begin());
        Plane& plane = planes_.at(*look)[depths_.add(kFaceAxes.at(*look).placeOf(quad[0])[2])];
        (quad[0].rank > 0 ? plane.ranked : plane.low.faces).push_back(*face);
    }
}

/// A box hides the faces inside it, and those that it stands on from the front.
void FaceMerger::addCover(const Bounds& box, std::size_t look) {
    const Floats3 one = kFaceAxes.at(look).placeOf(box.min);
    const Floats3 other = kFaceAxes.at(look).placeOf(box.max);
    const auto [back, front] = std::minmax(one[2], other[2]);
    std::map<float, Plane>& planes = planes_.at(look);
    for (auto plane = planes.lower_bound(back - slack_); plane != planes.end() && plane->first < front - 2 * slack_;
         ++plane)
        plane->second.low.cover.push_back(rectangleBetween(one, other));
}

std::map<std::string, Mesh> FaceMerger::take(std::span<const Bounds> opaque) {
    for (std::size_t look = 0; look < kLooks; ++look) {
        for (const Bounds& box : opaque) addCover(box, look);
        for (auto& [depth, plane] : planes_.at(look)) {
            plane.low.faces.insert(plane.low.faces.end(), plane.ranked.begin(), plane.ranked.end());
            for (const FaceRectangle& face : mergedRectangles(plane.low, bridge_, slack_))
                addRectangle(materials_[static_cast<std::size_t>(face.material)].second, face, kFaceAxes.at(look),
                             depth);
        }
        planes_.at(look).clear();
    }
    return {std::move_iterator(materials_.begin()), std::move_iterator(materials_.end())};
}

}  // namespace mazewright
