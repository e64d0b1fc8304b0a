#include "core/exchange/export/gltf_buffer.h"

#include <bit>

namespace mazewright {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are little-endian");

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

/// Batches that have the same come in a row.
int GltfBuffer::placesAccessor(const std::vector<Vertex>& vertices) {
    auto places = columnOf(vertices, &Vertex::uv);
    if (places != lastPlaces_) lastPlacesAccessor_ = addAccessor(places);
    lastPlaces_ = std::move(places);
    return lastPlacesAccessor_;
}

/// Its texture coordinates must be in repeats. With a look, it is a batch.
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
    if (part.material.repeat) attributes["TEXCOORD_0"] = placesAccessor(vertices);
    if (part.material.hasGlowTexture) {
        attributes["TEXCOORD_1"] = part.corners.empty() ? attributes.at("TEXCOORD_0").get<int>()
                                                        : addAccessor(columnOf(part.corners, &model::Corner::glowUv));
    }
    if (std::ranges::any_of(part.corners, [](const model::Corner& at) { return at.color != model::Corner{}.color; }))
        attributes["COLOR_0"] = addAccessor(columnOf(part.corners, &model::Corner::color));
    const int indices = look ? sharedAccessor(kIndexPattern, quads) : addAccessor(part.mesh.indices);
    return {{"attributes", attributes}, {"indices", indices}, {"material", part.material.index}};
}

nlohmann::json GltfBuffer::addPrimitives(std::span<const GltfPart> parts) {
    nlohmann::json primitives = nlohmann::json::array();
    std::size_t partsLeft = parts.size();
    for (const GltfPart& part : parts) {
        --partsLeft;
        if (part.mesh.indices.empty()) continue;
        // A model's coordinates are in repeats already.
        if (!part.corners.empty()) {
            primitives.push_back(primitiveOf(part, std::nullopt));
            continue;
        }
        const Mesh mesh = part.material.repeat ? inRepeats(part.mesh, *part.material.repeat) : part.mesh;
        std::vector<QuadBatch> batches = isOfQuads(mesh) ? batchesOf(mesh, batch_) : std::vector<QuadBatch>{};
        if (batches.empty() || primitives.size() + batches.size() + partsLeft > kMostPrimitives) batches = {{mesh, {}}};
        for (const QuadBatch& batch : batches)
            primitives.push_back(primitiveOf({batch.mesh, part.material}, batch.look));
    }
    return primitives;
}

}  // namespace mazewright
