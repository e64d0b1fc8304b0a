#include "core/exchange/export/quad_batches.h"

#include <map>

namespace mazewright {
namespace {

constexpr std::size_t kLeastBatch = 16;  // Quads; fewer save less than another primitive costs.
constexpr std::array<std::size_t, 4> kSideLooks{0, 2, 3, 5};

using QuadsByLook = std::array<std::vector<Quad>, kLooks>;

void copyQuads(std::span<const Quad> quads, Mesh& to) {
    for (const Quad quad : quads) to.addQuad({quad[0], quad[1], quad[2], quad[3]});
}

/// Takes out the quads that have a twin on each other side, with the same piece of the texture. Twins get one index.
QuadsByLook takeTwins(QuadsByLook& quads) {
    std::map<std::array<std::array<float, 2>, 4>, QuadsByLook> byPiece;
    for (const std::size_t look : kSideLooks) {
        for (const Quad quad : quads.at(look))
            byPiece[{quad[0].uv, quad[1].uv, quad[2].uv, quad[3].uv}].at(look).push_back(quad);
    }
    QuadsByLook twins;
    QuadsByLook single;
    for (const auto& [piece, alike] : byPiece) {
        std::size_t count = alike[0].size();
        for (const std::size_t look : kSideLooks) count = std::min(count, alike.at(look).size());
        for (const std::size_t look : kSideLooks) {
            for (std::size_t index = 0; index < alike.at(look).size(); ++index)
                (index < count ? twins : single).at(look).push_back(alike.at(look)[index]);
        }
    }
    if (twins[0].size() < kLeastBatch) return {};
    for (const std::size_t look : kSideLooks) quads.at(look) = std::move(single.at(look));
    return twins;
}

/// The looks take turns. What is too little for a batch goes to `rest`.
void addBatches(std::vector<QuadBatch>& batches, Mesh& rest, const QuadsByLook& quads, std::size_t most) {
    const std::size_t longest = std::ranges::max_element(quads, {}, std::ranges::size)->size();
    for (std::size_t first = 0; first < longest; first += most) {
        for (std::size_t look = 0; look < kLooks; ++look) {
            const std::span all(quads.at(look));
            if (first >= all.size()) continue;
            const std::span some = all.subspan(first, std::min(most, all.size() - first));
            copyQuads(some, some.size() < kLeastBatch ? rest : batches.emplace_back(QuadBatch{{}, look}).mesh);
        }
    }
}

}  // namespace

bool isOfQuads(const Mesh& mesh) {
    if (mesh.indices.size() * 4 != mesh.vertices.size() * kQuadIndices.size()) return false;
    for (std::size_t place = 0; place < mesh.indices.size(); ++place) {
        if (mesh.indices[place] != quadIndexAt(place)) return false;
    }
    return true;
}

Mesh inRepeats(Mesh mesh, Vec2 repeat) {
    // So that rounding does not tell twins apart. A step is a pixel of the largest textures.
    constexpr double kSteps = 16384;
    const auto placeOf = [&](const Vertex& vertex) {
        return Vec2{std::round(vertex.uv[0] / repeat.x * kSteps), std::round(vertex.uv[1] / repeat.z * kSteps)} /
               kSteps;
    };
    const std::size_t group = isOfQuads(mesh) ? 4 : mesh.vertices.size();
    for (std::size_t first = 0; first < mesh.vertices.size(); first += group) {
        const std::span vertices = std::span(mesh.vertices).subspan(first, group);
        const Vec2 least = Area::between(placeOf(vertices[0]), placeOf(vertices[2])).min;
        for (Vertex& vertex : vertices) {
            const Vec2 place = placeOf(vertex) - Vec2{std::floor(least.x), std::floor(least.z)};
            vertex.uv = {static_cast<float>(place.x), static_cast<float>(place.z)};
        }
    }
    return mesh;
}

std::vector<QuadBatch> batchesOf(const Mesh& mesh, std::size_t most) {
    assert(isOfQuads(mesh));
    QuadsByLook quads;
    Mesh rest;
    for (std::size_t index = 0; index < mesh.vertices.size() / 4; ++index) {
        const Quad quad = quadOf(mesh, index);
        if (const std::optional<std::size_t> look = lookOf(quad)) {
            quads.at(*look).push_back(quad);
        } else {
            copyQuads({&quad, 1}, rest);
        }
    }
    std::vector<QuadBatch> batches;
    addBatches(batches, rest, takeTwins(quads), most);
    addBatches(batches, rest, quads, most);
    if (!rest.indices.empty()) batches.push_back({std::move(rest), std::nullopt});
    return batches;
}

}  // namespace mazewright
