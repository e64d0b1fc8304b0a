#include "core/exchange/export/gltf_builder.h"

#include <QBuffer>
#include <QColor>

#include "core/exchange/export/gltf_names.h"
#include "core/exchange/export/merged_boxes.h"
#include "core/exchange/messages.h"

namespace mazewright {
namespace {

constexpr std::size_t kMostGlbBytes = 0xffff'ffff;  // Its length has 32 bits.

/// Appends a member of an object, unless the list is empty, which glTF forbids.
void appendList(std::string& out, std::string_view key, const GltfList& list) {
    if (list.size() > 0) out.append(",\"").append(key).append("\":[").append(list.items()) += ']';
}

std::string glbWords(std::initializer_list<std::size_t> words) {
    std::string bytes;
    for (const std::size_t word : words) {
        for (const unsigned shift : {0U, 8U, 16U, 24U}) bytes += static_cast<char>(word >> shift & 0xffU);
    }
    return bytes;
}

double shareOf(float part) { return part > 0 ? std::min<double>(part, 1) : 0; }

/// No measure is rounded to nothing, which the extension forbids.
Vec3 measuresOf(double x, double y, double z) {
    constexpr double kLeast = 1e-6;  // Metres.
    return tidied({std::max(x, kLeast), std::max(y, kLeast), std::max(z, kLeast)});
}

}  // namespace

model::Finish plainFinishOf(const QColor& color) {
    using model::toLinear;
    model::Finish finish;
    finish.color = {toLinear(color.redF()), toLinear(color.greenF()), toLinear(color.blueF()), color.alphaF()};
    if (color.alpha() == 0) finish.alpha = model::Finish::Alpha::Cutout;
    finish.isTwoSided = false;
    return finish;
}

GltfBuilder::GltfBuilder(GltfNode root, GltfBuffer buffer) : buffer_(std::move(buffer)) { tree_.add(std::move(root)); }

GltfMaterial GltfBuilder::addColor(const std::string& name, const QColor& color) {
    return addMaterial(name, plainFinishOf(color));
}

int GltfBuilder::addTexture(const std::string& name, const model::Texture& texture) {
    const auto [image, isNew] = imageIndices_.try_emplace(texture.image.cacheKey());
    if (isNew) {
        QBuffer png;
        texture.image.save(&png, "png");
        const int view = buffer_.addBytes({png.data().constBegin(), png.data().constEnd()});
        image->second = images_.add({{"name", name}, {"mimeType", "image/png"}, {"bufferView", view}});
    }
    constexpr std::array kWraps{10497, 33071, 33648};  // REPEAT, CLAMP_TO_EDGE and MIRRORED_REPEAT.
    constexpr int kNearest = 9728;
    constexpr int kLinear = 9729;
    constexpr int kLinearMipmapLinear = 9987;
    const int sampler = samplers_.add({{"minFilter", kLinearMipmapLinear},
                                       {"magFilter", texture.isSmooth ? kLinear : kNearest},
                                       {"wrapS", kWraps.at(static_cast<std::size_t>(texture.wrapAcross))},
                                       {"wrapT", kWraps.at(static_cast<std::size_t>(texture.wrapDown))}});
    return textures_.add({{"source", image->second}, {"sampler", sampler}});
}

nlohmann::json& GltfBuilder::useExtension(nlohmann::json& owner, const std::string& name) {
    extensions_.insert(name);
    return owner["extensions"][name] = nlohmann::json::object();
}

GltfMaterial GltfBuilder::addMaterial(const std::string& name, const model::Finish& finish) {
    nlohmann::json material{{"name", name}, {"doubleSided", finish.isTwoSided}};
    nlohmann::json& surface = material["pbrMetallicRoughness"];
    surface["metallicFactor"] = 0;
    for (int part = 0; part < 4; ++part) surface["baseColorFactor"].push_back(shareOf(finish.color[part]));
    const bool hasTexture = !finish.texture.image.isNull();
    if (hasTexture) surface["baseColorTexture"]["index"] = addTexture(name, finish.texture);
    material["alphaMode"] = std::array{"OPAQUE", "MASK", "BLEND"}.at(static_cast<std::size_t>(finish.alpha));
    if (finish.alpha == model::Finish::Alpha::Cutout) material["alphaCutoff"] = shareOf(finish.cutoff);
    if (!finish.isLit) useExtension(material, "KHR_materials_unlit");

    // The factor itself ends at 1.
    const float strength = std::clamp(std::max({finish.glow.x(), finish.glow.y(), finish.glow.z()}), 1.0F, 1e6F);
    const QVector3D glow = finish.glow / strength;
    // Godot switches emission on for any factor, even black.
    if (!glow.isNull()) material["emissiveFactor"] = {shareOf(glow.x()), shareOf(glow.y()), shareOf(glow.z())};
    if (strength > 1) useExtension(material, "KHR_materials_emissive_strength")["emissiveStrength"] = strength;
    const bool hasGlowTexture = !finish.glowTexture.image.isNull();
    if (hasGlowTexture)
        material["emissiveTexture"] = {{"index", addTexture(name + " glow", finish.glowTexture)}, {"texCoord", 1}};
    return {materials_.add(material), hasTexture || hasGlowTexture ? std::optional(Vec2{1, 1}) : std::nullopt,
            hasGlowTexture};
}

int GltfBuilder::addLight(const std::string& name, const QColor& color, double intensity, std::optional<double> range) {
    extensions_.insert("KHR_lights_punctual");
    const QVector4D linear = plainFinishOf(color).color;
    nlohmann::json light{{"name", portableName(name)},
                         {"type", range ? "point" : "directional"},
                         {"color", {shareOf(linear.x()), shareOf(linear.y()), shareOf(linear.z())}},
                         {"intensity", intensity}};
    if (range) light["range"] = *range;
    lights_.push_back(light);
    return static_cast<int>(lights_.size()) - 1;
}

int GltfBuilder::addMesh(const std::string& name, const std::vector<GltfPart>& parts) {
    const nlohmann::json primitives = buffer_.addPrimitives(parts);
    return primitives.empty() ? -1 : meshes_.add({{"name", portableName(name)}, {"primitives", primitives}});
}

void GltfBuilder::addAside(GltfNode node, int parent) {
    if (node.body != GltfBody::None) extensions_.insert({"OMI_physics_body", "OMI_physics_shape"});
    tree_.addAside(std::move(node), parent);
}

int GltfBuilder::shapeOf(std::string_view type, Vec3 measures, nlohmann::json (*describe)(Vec3)) {
    const auto [shape, isNew] =
        shapeIndices_.try_emplace({type, measures.x, measures.y, measures.z}, static_cast<int>(shapes_.size()));
    if (isNew) shapes_.push_back({{"type", type}, {type, describe(measures)}});
    return shape->second;
}

int GltfBuilder::boxShape(Vec3 size) {
    return shapeOf("box", measuresOf(size.x, size.y, size.z), [](Vec3 box) {
        return nlohmann::json{{"size", {box.x, box.y, box.z}}};
    });
}

int GltfBuilder::sphereShape(double radius) {
    return shapeOf("sphere", measuresOf(radius, 0, 0), [](Vec3 ball) { return nlohmann::json{{"radius", ball.x}}; });
}

/// Godot reads `radius`, and later drafts of the extension have one for each end.
int GltfBuilder::cylinderShape(double radius, double height) {
    return shapeOf("cylinder", measuresOf(radius, height, 0), [](Vec3 size) {
        return nlohmann::json{{"radius", size.x}, {"radiusBottom", size.x}, {"radiusTop", size.x}, {"height", size.y}};
    });
}

int GltfBuilder::convexShape(int mesh) {
    return shapeOf("convex", {1.0 * mesh}, [](Vec3 hull) {
        return nlohmann::json{{"mesh", static_cast<int>(hull.x)}};
    });
}

bool GltfBuilder::isFull() const { return buffer_.bytes.size() + tree_.bytes() > kMostGlbBytes; }

std::string GltfBuilder::jsonChunk() {
    nlohmann::json head{{"asset", {{"version", "2.0"}, {"generator", "Mazewright"}}}, {"scene", 0}};
    head["scenes"][0]["nodes"] = {kRoot};
    if (!buffer_.bytes.empty()) head["buffers"][0]["byteLength"] = buffer_.bytes.size();
    if (!extensions_.empty()) head["extensionsUsed"] = extensions_;
    if (!lights_.empty()) head["extensions"]["KHR_lights_punctual"]["lights"] = lights_;
    if (!shapes_.empty()) head["extensions"]["OMI_physics_shape"]["shapes"] = shapes_;
    std::string json = dumped(head);
    json.pop_back();
    for (const auto& [key, list] : {std::pair{"meshes", &meshes_},
                                    {"materials", &materials_},
                                    {"textures", &textures_},
                                    {"samplers", &samplers_},
                                    {"images", &images_},
                                    {"accessors", &buffer_.accessors},
                                    {"bufferViews", &buffer_.views}})
        appendList(json, key, *list);
    json.reserve(json.size() + tree_.bytes());
    tree_.write(json += R"(,"nodes":[)");
    json += "]}";
    json.resize((json.size() + 3) / 4 * 4, ' ');
    return json;
}

Result<std::string> GltfBuilder::finish() {
    const auto tooLarge = [] { return refusal(Files::tr("the scene is over the 4 GiB that a .glb file can hold")); };
    if (isFull()) return tooLarge();
    std::string json = jsonChunk();
    const std::size_t length = json.size();
    std::string glb = std::move(buffer_.bytes);
    if (!glb.empty()) json += glbWords({glb.size()}) + std::string("BIN", 4);
    constexpr std::size_t kHeadBytes = 20;
    const std::size_t total = kHeadBytes + json.size() + glb.size();
    if (total > kMostGlbBytes) return tooLarge();
    // The buffer is most of the file, and moves within the room that was set aside for it.
    glb.insert(0, json.insert(0, "glTF" + glbWords({2, total, length}) + "JSON"));
    return glb;
}

}  // namespace mazewright
