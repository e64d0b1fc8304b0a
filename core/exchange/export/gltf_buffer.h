#pragma once

#include <map>
#include <span>

#include <nlohmann/json.hpp>

#include "core/exchange/export/quads.h"
#include "core/exchange/model/model.h"

namespace mazewright {

/// One of a glTF file's lists. It is kept as text, which takes a tenth of the memory of a tree.
class GltfList {
public:
    /// Returns the item's index.
    int add(const nlohmann::json& item);
    int size() const { return size_; }
    /// With commas between them.
    const std::string& items() const { return items_; }

private:
    std::string items_;
    int size_ = 0;
};

/// On one line. Bytes that are not UTF-8, as a file's name may have, are replaced.
std::string dumped(const nlohmann::json& value);

struct GltfMaterial {
    int index = -1;
    std::optional<Vec2> repeat = {};  ///< What one repeat covers of a mesh's coordinates, if it has a texture.
    bool hasGlowTexture = false;
};

struct GltfPart {
    const Mesh& mesh;
    GltfMaterial material;
    std::span<const model::Corner> corners = {};  ///< Of a model: they hold each vertex's colour and its glow's place.
};

/// The binary part of a `.glb` file, with its views and accessors.
///
/// Normals and indices would be 47% of a quad. Quads that look the same way have the same ones, so they are put in
/// batches, which all read them from one place.
class GltfBuffer {
public:
    /// `batch` is the most quads in a batch. Room is set aside for `expectedBytes`.
    GltfBuffer(std::size_t batch, std::size_t expectedBytes);

    /// Returns the index of their view.
    int addBytes(std::string_view added);
    /// The `primitives` of a mesh.
    nlohmann::json addPrimitives(std::span<const GltfPart> parts);

    std::string bytes;  ///< A multiple of 4.
    GltfList views;
    GltfList accessors;

private:
    std::size_t append(std::string_view added);
    int addAccessor(std::size_t offset, std::size_t count, std::size_t width);
    template <class Item>
    int addAccessor(const std::vector<Item>& items);
    int sharedAccessor(std::size_t pattern, std::size_t quads);
    nlohmann::json primitiveOf(const GltfPart& part, std::optional<std::size_t> look);
    void addBatches(nlohmann::json& primitives, const GltfPart& part);

    std::size_t batch_;
    std::map<std::size_t, std::size_t> patterns_;                ///< Offsets of what batches share.
    std::map<std::pair<std::size_t, std::size_t>, int> shared_;  ///< Accessors, by pattern and number of quads.
};

}  // namespace mazewright
