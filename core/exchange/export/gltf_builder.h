#pragma once

#include <span>

#include <QImage>

#include <tiny_gltf.h>

#include "core/base/result.h"
#include "core/format/data_tree.h"
#include "core/mesh/mesh.h"

namespace mazewright {

struct GltfMaterial {
    int index = -1;
    double textureWidth = 0;  ///< Metres that one repeat covers; 0 without a texture.
};

struct GltfPart {
    const Mesh& mesh;
    GltfMaterial material;
};

struct GltfNode {
    std::string name;
    int mesh = -1;
    Vec3 position = {};
    double facing = 0;  ///< The heading of the node's -Z.
    DataTree extras = {};
};

/// Collects a scene with all its data in one buffer. What is added is known by the index that comes back.
class GltfBuilder {
public:
    /// The first node, which holds all others.
    static constexpr int kRoot = 0;

    explicit GltfBuilder(const GltfNode& root);

    GltfMaterial addColor(const std::string& name, const QColor& color);
    /// An image with alpha is cut out, seen from both sides, and not repeated.
    GltfMaterial addTexture(const std::string& name, const QImage& image, double width);
    /// -1 if no part has triangles.
    int addMesh(const std::string& name, const std::vector<GltfPart>& parts);
    int addNode(const GltfNode& node, int parent = kRoot);

    std::size_t bufferBytes() const { return model_.buffers.front().data.size(); }
    /// The bytes of a `.glb` file. The builder is spent.
    Result<std::string> finish();

private:
    int addView(std::span<const std::byte> bytes, int target);
    template <class Item>
    int addAccessor(const std::vector<Item>& items, int type, int componentType, int target);
    tinygltf::Primitive primitiveOf(const GltfPart& part);
    std::string withExtras(std::string_view json) const;

    tinygltf::Model model_;
    std::vector<std::string> extras_;  ///< As JSON.
};

}  // namespace mazewright
