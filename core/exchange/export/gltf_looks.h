#pragma once

#include "core/exchange/export/gltf_builder.h"
#include "core/exchange/props/model_cache.h"
#include "core/mesh/shapes.h"

namespace mazewright {

/// Puts a level's materials, sprites and models into a scene, each once.
class GltfLooks {
public:
    /// The settings must have the paths at which their files can be read.
    GltfLooks(GltfBuilder& gltf, const Settings& settings) : gltf_(gltf), settings_(settings) {}

    GltfMaterial material(const std::string& name);
    /// -1 if none has triangles.
    int meshOfMaterials(const std::string& name, const std::map<std::string, Mesh>& byMaterial);
    /// A shape in one colour, with its centre `lift` metres above its node. The name decides the colour.
    int plainMesh(const std::string& name, QRgb ink, Shape shape, Vec3 halfSize, double lift);
    /// The same, unseen.
    int clearMesh(const std::string& name, Shape shape, Vec3 halfSize, double lift);
    /// glTF has nothing that turns to the camera, so a sprite is its front picture, `lift` metres above its node.
    int spriteMesh(const std::string& sheet, double height, double lift = 0);
    /// Stretched along its axes, and then raised by `lift` metres.
    int modelMesh(const std::string& name, Vec3 stretch = {1, 1, 1}, double lift = 0);
    const LoadedModel& model(const std::string& name);

private:
    int shapeMesh(const std::string& name, GltfMaterial color, Shape shape, Vec3 halfSize, double lift);

    GltfBuilder& gltf_;
    const Settings& settings_;
    std::map<std::string, GltfMaterial> materials_;
    std::map<std::string, int> meshes_;
    std::map<std::string, ModelRef> models_;
    std::map<std::string, std::pair<GltfMaterial, double>> pictures_;  ///< By sheet, with their width over height.
};

/// What `make` gives, made once for each key.
template <class T, class Make>
const T& once(std::map<std::string, T>& made, const std::string& key, Make make) {
    const auto found = made.find(key);
    return found != made.end() ? found->second : made[key] = make();
}

}  // namespace mazewright
