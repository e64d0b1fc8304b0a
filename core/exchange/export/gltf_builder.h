#pragma once

#include <set>

#include "core/base/result.h"
#include "core/exchange/export/gltf_buffer.h"
#include "core/exchange/export/gltf_tree.h"

namespace mazewright {

model::Finish plainFinishOf(const QColor& color);

/// Collects a scene with all its data in one buffer. What is added is known by the index that comes back.
class GltfBuilder {
public:
    static constexpr int kRoot = GltfTree::kRoot;

    GltfBuilder(GltfNode root, GltfBuffer buffer);

    GltfMaterial addColor(const std::string& name, const QColor& color);
    GltfMaterial addMaterial(const std::string& name, const model::Finish& finish);
    /// A point light that reaches `range` metres; without one, parallel light along its node's -Z.
    int addLight(const std::string& name, const QColor& color, double intensity, std::optional<double> range);
    /// -1 if no part has triangles.
    int addMesh(const std::string& name, const std::vector<GltfPart>& parts);
    int addNode(GltfNode node, int parent = kRoot) { return tree_.add(std::move(node), parent); }
    /// See GltfTree::addAside().
    void addAside(GltfNode node, int parent = kRoot);

    // Shapes of `OMI_physics_shape`, centred on their node. Equal ones are stored once.
    int boxShape(Vec3 size);
    int sphereShape(double radius);
    int cylinderShape(double radius, double height);
    int convexShape(int mesh);

    /// Whether it has outgrown the format.
    bool isFull() const;
    /// The bytes of a `.glb` file. The builder is spent.
    Result<std::string> finish();

private:
    int addTexture(const std::string& name, const model::Texture& texture);
    nlohmann::json& useExtension(nlohmann::json& owner, const std::string& name);
    int shapeOf(std::string_view type, Vec3 measures, nlohmann::json (*describe)(Vec3));
    std::string jsonChunk();

    GltfBuffer buffer_;
    GltfTree tree_;
    GltfList meshes_, materials_, textures_, samplers_, images_;
    std::vector<nlohmann::json> lights_, shapes_;
    std::set<std::string> extensions_;
    std::map<qint64, int> imageIndices_;  ///< By their cache keys.
    std::map<std::tuple<std::string_view, double, double, double>, int> shapeIndices_;
};

}  // namespace mazewright
