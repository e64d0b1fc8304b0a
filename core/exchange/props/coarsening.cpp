#include "core/exchange/props/coarsening.h"

#include <set>

namespace mazewright {
namespace {

using Place = std::array<float, 3>;

Place placeOf(const model::Corner& corner) { return {corner.position.x(), corner.position.y(), corner.position.z()}; }

/// Calls `visit(a, b, c)` with the corners of each triangle.
void forEachTriangle(const ModelPart& part, const auto& visit) {
    for (std::size_t first = 0; first < part.indices.size(); first += 3)
        visit(part.indices[first], part.indices[first + 1], part.indices[first + 2]);
}

double areaOf(const ModelPart& part) {
    double area = 0;
    forEachTriangle(part, [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const QVector3D first = part.corners[a].position;
        area +=
            QVector3D::crossProduct(part.corners[b].position - first, part.corners[c].position - first).length() / 2;
    });
    return area;
}

/// For each corner, the number of the cluster that it joins: that of its cell in a grid. The ends of long edges join
/// none, or legs and poles would vanish.
std::vector<std::size_t> clustersOf(const ModelPart& part, float step) {
    std::set<Place> pinned;
    forEachTriangle(part, [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        for (const auto& [from, to] : {std::pair(a, b), {b, c}, {c, a}}) {
            if (part.corners[from].position.distanceToPoint(part.corners[to].position) > 3 * step)
                pinned.insert({placeOf(part.corners[from]), placeOf(part.corners[to])});
        }
    });
    std::map<std::pair<bool, Place>, std::size_t> numbers;
    std::vector<std::size_t> clusters;
    for (const model::Corner& corner : part.corners) {
        Place place = placeOf(corner);
        const bool isPinned = pinned.contains(place);
        for (float& metres : place) metres = isPinned ? metres : std::round(metres / step);
        clusters.push_back(numbers.try_emplace({isPinned, place}, numbers.size()).first->second);
    }
    return clusters;
}

/// The corners of a cluster meet at their mean. Those that look different ways stay apart there, which keeps edges
/// sharp, and so do those on two sides of a texture's seam.
ModelPart coarsened(const ModelPart& part, float step) {
    const std::vector<std::size_t> clusters = clustersOf(part, step);
    std::vector<QVector4D> sums(clusters.size());
    for (std::size_t index = 0; index < clusters.size(); ++index)
        sums[clusters[index]] += QVector4D(part.corners[index].position, 1);
    ModelPart coarse{part.finish};
    std::map<std::pair<std::size_t, std::array<float, 5>>, std::uint32_t> known;
    forEachTriangle(part, [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        if (clusters[a] == clusters[b] || clusters[b] == clusters[c] || clusters[c] == clusters[a]) return;
        for (const std::uint32_t index : {a, b, c}) {
            model::Corner corner = part.corners[index];
            corner.position = sums[clusters[index]].toVector3DAffine();
            std::array look{corner.normal.x(), corner.normal.y(), corner.normal.z(), 8 * corner.uv.x(),
                            8 * corner.uv.y()};
            for (float& share : look) share = std::isfinite(share) ? std::round(share) : 0;
            const auto [found, isNew] = known.try_emplace({clusters[index], look}, coarse.corners.size());
            if (isNew) coarse.corners.push_back(corner);
            coarse.indices.push_back(found->second);
        }
    });
    return coarse;
}

}  // namespace

std::vector<CoarseModel> coarserOf(const LoadedModel& model) {
    constexpr double kLeastArea = 0.8;  // Of a part's own. With less, leaves or wires have been lost.
    std::vector<CoarseModel> coarser;
    for (const int steps : {128, 64, 32, 16, 11, 8, 5}) {
        const std::vector<ModelPart>& finer = coarser.empty() ? model.parts : coarser.back().parts;
        const auto step = static_cast<float>(std::max({model.size.x, model.size.y, model.size.z}) / steps);
        CoarseModel coarse{steps, {}};
        for (std::size_t index = 0; index < finer.size(); ++index) {
            ModelPart part = coarsened(finer[index], step);
            if (areaOf(part) <= kLeastArea * areaOf(model.parts[index])) part = finer[index];
            coarse.parts.push_back(std::move(part));
        }
        if (trianglesOf(coarse.parts) * 4 < trianglesOf(finer) * 3) coarser.push_back(std::move(coarse));
    }
    return coarser;
}

}  // namespace mazewright
