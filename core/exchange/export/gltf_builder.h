#pragma once

#include <span>

#include <tiny_gltf.h>

#include "core/base/result.h"
#include "core/exchange/model/model.h"
#include "core/format/data_tree.h"
#include "core/level/kinds/light.h"
#include "core/mesh/mesh.h"

namespace mazewright {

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

struct GltfNode {
    std::string name;  ///< It is changed if a loader would change it, or another node has it.
    int mesh = -1;
    Vec3 position = {};
    double facing = 0;  ///< The heading of the node's -Z.
    DataTree extras = {};
    const char* hint = "";  ///< For Godot, after the name: such as `-col`.
    Vec3 scale = {1, 1, 1};
    int light = -1;
};

model::Finish plainFinishOf(const QColor& color);

/// Collects a scene with all its data in one buffer. What is added is known by the index that comes back.
class GltfBuilder {
public:
    /// The first node, which holds all others.
    static constexpr int kRoot = 0;

    explicit GltfBuilder(const GltfNode& root);

    GltfMaterial addColor(const std::string& name, const QColor& color);
    GltfMaterial addMaterial(const std::string& name, const model::Finish& finish);
    int addLight(const std::string& name, const Light& light);
    /// -1 if no part has triangles.
    int addMesh(const std::string& name, const std::vector<GltfPart>& parts);
    int addNode(const GltfNode& node, int parent = kRoot);

    std::size_t bufferBytes() const { return model_.buffers.front().data.size(); }
    /// The bytes of a `.glb` file. The builder is spent.
    Result<std::string> finish();

private:
    int addTexture(const std::string& name, const model::Texture& texture);
    void useExtension(tinygltf::ExtensionMap& owner, const std::string& name, tinygltf::Value::Object members = {});
    void nameNodes();
    int addView(std::span<const std::byte> bytes, int target);
    template <class Item>
    int addAccessor(const std::vector<Item>& items, int type, int componentType, int target);
    tinygltf::Primitive primitiveOf(const GltfPart& part);
    std::string withExtras(std::string_view json) const;

    tinygltf::Model model_;
    std::vector<std::string> extras_;  ///< As JSON.
    std::vector<const char*> hints_;   ///< One for each node.
    std::map<qint64, int> images_;     ///< By their cache keys.
};

}  // namespace mazewright
