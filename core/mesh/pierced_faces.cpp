#include "core/mesh/pierced_faces.h"

namespace mazewright {
namespace {

constexpr double kRevealShade = 0.85;

/// Metres right of an aperture's middle, and a height.
using FacePoint = std::pair<double, double>;

/// The line of an aperture's top, from left to right.
std::vector<FacePoint> headOf(const Aperture& aperture) {
    const Solid& hole = aperture.hole;
    if (aperture.rise == 0) return {{-hole.halfSize.x, hole.top}, {hole.halfSize.x, hole.top}};
    std::vector<FacePoint> points;
    for (int index = 0; index <= Aperture::kArchSegments; ++index) points.push_back(aperture.archPoint(index));
    return points;
}

Vertex between(const Vertex& from, const Vertex& to, double share) {
    const auto blend = [&](float a, float b) { return static_cast<float>(mix<double>(a, b, share)); };
    Vertex vertex = from;
    std::ranges::transform(from.position, to.position, vertex.position.begin(), blend);
    std::ranges::transform(from.uv, to.uv, vertex.uv.begin(), blend);
    vertex.shade = blend(from.shade, to.shade);
    return vertex;
}

}  // namespace

void addPiercedSide(Mesh& mesh, const SideFace& face, const Aperture& aperture, Vec2 origin) {
    // The parts take their texture and shading from the whole face, so that no seams show.
    Mesh whole;
    addSide(whole, face, origin);
    const double half = distance(face.left, face.right) / 2;
    const auto vertexAt = [&](FacePoint point) {
        const double across = (point.first + half) / (2 * half);
        const std::vector<Vertex>& corners = whole.vertices;
        return between(between(corners[0], corners[1], across), between(corners[3], corners[2], across),
                       (point.second - face.bottom) / (face.top - face.bottom));
    };
    const auto addStrip = [&](FacePoint left, FacePoint right, double top) {
        top = std::min(top, face.top);
        for (FacePoint* point : {&left, &right}) point->second = std::min(std::max(point->second, face.bottom), top);
        if (left.first >= right.first || std::min(left.second, right.second) >= top) return;
        mesh.addQuad({vertexAt(left), vertexAt(right), vertexAt({right.first, top}), vertexAt({left.first, top})});
    };
    const double jamb = aperture.hole.halfSize.x;
    addStrip({-half, face.bottom}, {-jamb, face.bottom}, face.top);
    addStrip({jamb, face.bottom}, {half, face.bottom}, face.top);
    addStrip({-jamb, face.bottom}, {jamb, face.bottom}, aperture.hole.bottom);
    const std::vector<FacePoint> head = headOf(aperture);
    for (std::size_t end = 1; end < head.size(); ++end) addStrip(head[end - 1], head[end], face.top);
}

void addPiercedTop(Mesh& mesh, const Solid& whole, const Aperture& aperture, Vec2 origin) {
    const Solid& hole = aperture.hole;
    if (hole.top < whole.top) return addTop(mesh, whole, origin, kTopShade);
    double Vec2::*along = hole.forward.x == 0 ? &Vec2::x : &Vec2::z;
    for (const double side : {-1, 1}) {
        Solid jamb = whole;
        jamb.halfSize.*along = (whole.halfSize.*along - hole.halfSize.x) / 2;
        jamb.centre.*along += side * (hole.halfSize.x + jamb.halfSize.*along);
        if (jamb.halfSize.*along > 0) addTop(mesh, jamb, origin, kTopShade);
    }
}

void addReveals(Mesh& mesh, const Solid& whole, const Aperture& aperture, Vec2 origin) {
    const Solid& hole = aperture.hole;
    const auto sides = sidesOf(hole, hole.bottom);
    for (const SideFace& side : {sides[1], sides[3]})
        addSide(mesh,
                {side.right, side.left, hole.bottom, hole.top - aperture.rise, hole.bottom, kRevealShade, kRevealShade},
                origin);
    if (hole.bottom > whole.bottom)
        addTop(mesh, {hole.centre, hole.halfSize, hole.bottom, hole.bottom, hole.forward}, origin);
    if (hole.top >= whole.top) return;
    const std::vector<FacePoint> head = headOf(aperture);
    double run = 0;  // Metres along the head.
    for (std::size_t end = 1; end < head.size(); ++end) {
        const auto pointOf = [&](std::size_t index, double depth) {
            return atHeight(hole.toWorld({head[index].first, depth}), head[index].second);
        };
        const Vec3 way = pointOf(end, 0) - pointOf(end - 1, 0);
        const Floats3 normal = toFloats(normalized(cross(atHeight(hole.forward, 0), way)));
        const auto vertex = [&](std::size_t index, double depth) {
            const double along = index == end ? run + length(way) : run;
            return Vertex{
                toFloats(pointOf(index, depth)), normal, {static_cast<float>(depth), static_cast<float>(along)}};
        };
        const double depth = hole.halfSize.z;
        mesh.addQuad({vertex(end - 1, -depth), vertex(end, -depth), vertex(end, depth), vertex(end - 1, depth)});
        run += length(way);
    }
}

}  // namespace mazewright
