#include "core/exchange/export/gltf_buffer.h"

#include <bit>

namespace mazewright {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are little-endian");

constexpr std::size_t kLeastBatch = 24;        // Quads; fewer save less than another primitive costs.
constexpr std::size_t kMostPrimitives = 256;   // In a mesh; Godot's limit.
constexpr std::size_t kIndexPattern = kLooks;  // The other patterns are the normals of each look.

template <class Item>
std::string_view bytesOfItems(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

template <class Items, class Get>
auto columnOf(const Items& items, Get get) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<Get, decltype(items[0])>>> values(items.size());
    std::ranges::transform(items, values.begin(), get);
    return values;
}

std::uint32_t quadIndexAt(std::size_t place) {
    return static_cast<std::uint32_t>(place / kQuadIndices.size() * 4) + kQuadIndices.at(place % kQuadIndices.size());
}

bool isOfQuads(const GltfPart& part) {
    const std::vector<std::uint32_t>& indices = part.mesh.indices;
    if (!part.corners.empty() || indices.size() * 4 != part.mesh.vertices.size() * kQuadIndices.size()) return false;
    for (std::size_t place = 0; place < indices.size(); ++place) {
        if (indices[place] != quadIndexAt(place)) return false;
    }
    return true;
}

/// In repeats. Each quad starts in the first one, as Godot keeps only 16 bits of a coordinate.
std::vector<std::array<float, 2>> texturePlacesOf(const GltfPart& part, Vec2 repeat) {
    const bool isShifted = isOfQuads(part);
    std::vector<std::array<float, 2>> places;
    Vec2 shift;
    const auto placeOf = [&](const Vertex& vertex) { return Vec2{vertex.uv[0] / repeat.x, vertex.uv[1] / repeat.z}; };
    for (const Vertex& vertex : part.mesh.vertices) {
        if (isShifted && places.size() % 4 == 0) {
            const Quad quad = quadOf(part.mesh, places.size() / 4);
            const Vec2 least = Area::between(placeOf(quad[0]), placeOf(quad[2])).min;
            shift = {std::floor(least.x), std::floor(least.z)};
        }
        const Vec2 place = placeOf(vertex) - shift;
        places.push_back({static_cast<float>(place.x), static_cast<float>(place.z)});
    }
    return places;
}

/// At most, with batches of this size.
std::size_t primitivesNeeded(std::span<const GltfPart> parts, std::size_t batch) {
    std::size_t count = 0;
    for (const GltfPart& part : parts) {
        const std::size_t quads = part.mesh.vertices.size() / 4;
        count += 1 + std::min(kLooks, quads / kLeastBatch) + quads / batch;
    }
    return count;
}

/// Every number has 4 bytes. An item of one number is an index.
nlohmann::json accessorJson(int view, std::size_t count, std::size_t width) {
    constexpr int kUnsignedInt = 5125;
    constexpr int kFloat = 5126;
    return {{"bufferView", view},
            {"componentType", width == 1 ? kUnsignedInt : kFloat},
            {"count", count},
            {"type", width == 1 ? "SCALAR" : "VEC" + std::to_string(width)}};
}

nlohmann::json viewJson(std::size_t offset, std::size_t count, std::size_t width) {
    constexpr int kVertices = 34962;
    constexpr int kIndices = 34963;
    return {{"buffer", 0},
            {"byteOffset", offset},
            {"byteLength", count * width * 4},
            {"target", width == 1 ? kIndices : kVertices}};
}

}  // namespace

std::string dumped(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

int GltfList::add(const nlohmann::json& item) {
    if (size_ > 0) items_ += ',';
    items_ += dumped(item);
    return size_++;
}

GltfBuffer::GltfBuffer(std::size_t batch, std::size_t expectedBytes) : batch_(batch) { bytes.reserve(expectedBytes); }

std::size_t GltfBuffer::append(std::string_view added) {
    const std::size_t offset = bytes.size();
    bytes.append(added).resize((bytes.size() + 3) / 4 * 4);
    return offset;
}

int GltfBuffer::addBytes(std::string_view added) {
    return views.add({{"buffer", 0}, {"byteOffset", append(added)}, {"byteLength", added.size()}});
}

int GltfBuffer::addAccessor(std::size_t offset, std::size_t count, std::size_t width) {
    return accessors.add(accessorJson(views.add(viewJson(offset, count, width)), count, width));
}

template <class Item>
int GltfBuffer::addAccessor(const std::vector<Item>& items) {
    return addAccessor(append(bytesOfItems(items)), items.size(), sizeof(Item) / 4);
}

int GltfBuffer::sharedAccessor(std::size_t pattern, std::size_t quads) {
    const auto [accessor, isNew] = shared_.try_emplace({pattern, quads});
    if (!isNew) return accessor->second;
    // The row 0 0 1 0 0 1... is the normals of +Z, and from its second and third numbers on, those of +Y and +X.
    const std::size_t row = pattern / 3;
    if (!patterns_.contains(row)) {
        std::vector<std::uint32_t> words(pattern == kIndexPattern ? batch_ * kQuadIndices.size() : batch_ * 4 * 3 + 2);
        const auto unit = std::bit_cast<std::uint32_t>(row == 0 ? 1.0F : -1.0F);
        for (std::size_t place = 0; place < words.size(); ++place)
            words[place] = pattern == kIndexPattern ? quadIndexAt(place) : place % 3 == 2 ? unit : 0;
        patterns_[row] = append(bytesOfItems(words));
    }
    return accessor->second = pattern == kIndexPattern
                                  ? addAccessor(patterns_[row], quads * kQuadIndices.size(), 1)
                                  : addAccessor(patterns_[row] + (2 - pattern % 3) * 4, quads * 4, 3);
}

/// With a look, the part is a batch.
nlohmann::json GltfBuffer::primitiveOf(const GltfPart& part, std::optional<std::size_t> look) {
    const std::vector<Vertex>& vertices = part.mesh.vertices;
    const std::vector<Floats3> positions = columnOf(vertices, &Vertex::position);
    const int view = views.add(viewJson(append(bytesOfItems(positions)), positions.size(), 3));
    nlohmann::json bounded = accessorJson(view, positions.size(), 3);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto [least, most] = std::ranges::minmax(positions, {}, [&](const Floats3& at) { return at[axis]; });
        bounded["min"].push_back(least[axis]);
        bounded["max"].push_back(most[axis]);
    }
    nlohmann::json attributes{{"POSITION", accessors.add(bounded)}};
    const std::size_t quads = vertices.size() / 4;
    attributes["NORMAL"] = look ? sharedAccessor(*look, quads) : addAccessor(columnOf(vertices, &Vertex::normal));
    if (part.material.repeat) attributes["TEXCOORD_0"] = addAccessor(texturePlacesOf(part, *part.material.repeat));
    if (part.material.hasGlowTexture) {
        attributes["TEXCOORD_1"] = part.corners.empty() ? attributes.at("TEXCOORD_0").get<int>()
                                                        : addAccessor(columnOf(part.corners, &model::Corner::glowUv));
    }
    if (std::ranges::any_of(part.corners, [](const model::Corner& at) { return at.color != model::Corner{}.color; }))
        attributes["COLOR_0"] = addAccessor(columnOf(part.corners, &model::Corner::color));
    const int indices = look ? sharedAccessor(kIndexPattern, quads) : addAccessor(part.mesh.indices);
    return {{"attributes", attributes}, {"indices", indices}, {"material", part.material.index}};
}

void GltfBuffer::addBatches(nlohmann::json& primitives, const GltfPart& part) {
    std::array<Mesh, kLooks> batches;
    Mesh rest;
    const auto copy = [](Quad quad, Mesh& to) { to.addQuad({quad[0], quad[1], quad[2], quad[3]}); };
    const auto close = [&](std::size_t look) {
        const Mesh batch = std::exchange(batches.at(look), {});
        const std::size_t quads = batch.vertices.size() / 4;
        if (quads >= kLeastBatch) return primitives.push_back(primitiveOf({batch, part.material}, look));
        for (std::size_t index = 0; index < quads; ++index) copy(quadOf(batch, index), rest);
    };
    for (std::size_t index = 0; index < part.mesh.vertices.size() / 4; ++index) {
        const Quad quad = quadOf(part.mesh, index);
        const std::optional<std::size_t> look = lookOf(quad);
        copy(quad, look ? batches.at(*look) : rest);
        if (look && batches.at(*look).vertices.size() == 4 * batch_) close(*look);
    }
    for (std::size_t look = 0; look < kLooks; ++look) close(look);
    if (!rest.indices.empty()) primitives.push_back(primitiveOf({rest, part.material}, std::nullopt));
}

nlohmann::json GltfBuffer::addPrimitives(std::span<const GltfPart> parts) {
    nlohmann::json primitives = nlohmann::json::array();
    const bool mayBatch = primitivesNeeded(parts, batch_) <= kMostPrimitives;
    for (const GltfPart& part : parts) {
        if (part.mesh.indices.empty()) continue;
        if (mayBatch && part.mesh.vertices.size() >= 4 * kLeastBatch && isOfQuads(part)) {
            addBatches(primitives, part);
        } else {
            primitives.push_back(primitiveOf(part, std::nullopt));
        }
    }
    return primitives;
}

}  // namespace mazewright
