#include "core/exchange/export/gltf_builder.h"

#include <sstream>

#include <QBuffer>
#include <QtEndian>

#include "core/base/heading.h"
#include "core/exchange/export/gltf_names.h"
#include "core/exchange/export/json_text.h"
#include "core/exchange/messages.h"

namespace mazewright {
namespace {

template <class Item>
int appended(std::vector<Item>& list, Item item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

/// A file's name need not be UTF-8, but JSON must be.
std::string validName(const std::string& name) { return QString::fromStdString(name).toStdString(); }

}  // namespace

model::Finish plainFinishOf(const QColor& color) {
    using model::toLinear;
    model::Finish finish;
    finish.color = {toLinear(color.redF()), toLinear(color.greenF()), toLinear(color.blueF()), color.alphaF()};
    if (color.alpha() == 0) finish.alpha = model::Finish::Alpha::Cutout;
    finish.isTwoSided = false;
    return finish;
}

GltfBuilder::GltfBuilder(const GltfNode& root) {
    model_.asset.version = "2.0";
    model_.asset.generator = "Mazewright";
    model_.buffers.emplace_back();
    model_.scenes.emplace_back().nodes = {addNode(root, -1)};
    model_.defaultScene = 0;
}

GltfMaterial GltfBuilder::addColor(const std::string& name, const QColor& color) {
    return addMaterial(name, plainFinishOf(color));
}

int GltfBuilder::addTexture(const std::string& name, const model::Texture& texture) {
    if (texture.image.isNull()) return -1;
    const auto [image, isNew] = images_.try_emplace(texture.image.cacheKey());
    if (isNew) {
        QBuffer png;
        texture.image.save(&png, "png");
        tinygltf::Image stored;
        stored.name = validName(name);
        stored.mimeType = "image/png";
        stored.bufferView = addView(std::as_bytes(std::span(png.data().constData(), png.data().constEnd())), 0);
        image->second = appended(model_.images, stored);
    }
    constexpr std::array kWraps{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                                TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
    tinygltf::Sampler sampler;
    sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
    sampler.magFilter = texture.isSmooth ? TINYGLTF_TEXTURE_FILTER_LINEAR : TINYGLTF_TEXTURE_FILTER_NEAREST;
    sampler.wrapS = kWraps.at(static_cast<std::size_t>(texture.wrapAcross));
    sampler.wrapT = kWraps.at(static_cast<std::size_t>(texture.wrapDown));
    tinygltf::Texture stored;
    stored.source = image->second;
    stored.sampler = appended(model_.samplers, sampler);
    return appended(model_.textures, stored);
}

void GltfBuilder::useExtension(tinygltf::ExtensionMap& owner, const std::string& name,
                               tinygltf::Value::Object members) {
    owner[name] = tinygltf::Value(std::move(members));
    if (std::ranges::count(model_.extensionsUsed, name) == 0) model_.extensionsUsed.push_back(name);
}

GltfMaterial GltfBuilder::addMaterial(const std::string& name, const model::Finish& finish) {
    const auto share = [](float part) { return part > 0 ? std::min<double>(part, 1) : 0; };
    tinygltf::Material material;
    material.name = validName(name);
    auto& surface = material.pbrMetallicRoughness;
    surface.metallicFactor = 0;
    surface.baseColorFactor = {share(finish.color.x()), share(finish.color.y()), share(finish.color.z()),
                               share(finish.color.w())};
    surface.baseColorTexture.index = addTexture(name, finish.texture);
    material.alphaMode = std::array{"OPAQUE", "MASK", "BLEND"}.at(static_cast<std::size_t>(finish.alpha));
    if (finish.alpha == model::Finish::Alpha::Cutout) material.alphaCutoff = share(finish.cutoff);
    material.doubleSided = finish.isTwoSided;
    if (!finish.isLit) useExtension(material.extensions, "KHR_materials_unlit");

    // The factor itself ends at 1.
    const float strength = std::clamp(std::max({finish.glow.x(), finish.glow.y(), finish.glow.z()}), 1.0F, 1e6F);
    const QVector3D glow = finish.glow / strength;
    material.emissiveFactor = {share(glow.x()), share(glow.y()), share(glow.z())};
    if (strength > 1)
        useExtension(material.extensions, "KHR_materials_emissive_strength",
                     {{"emissiveStrength", tinygltf::Value(1.0 * strength)}});
    material.emissiveTexture.index = addTexture(name + " glow", finish.glowTexture);
    const bool hasGlowTexture = material.emissiveTexture.index >= 0;
    if (hasGlowTexture) material.emissiveTexture.texCoord = 1;
    return {appended(model_.materials, material),
            hasGlowTexture || surface.baseColorTexture.index >= 0 ? std::optional(Vec2{1, 1}) : std::nullopt,
            hasGlowTexture};
}

int GltfBuilder::addLight(const std::string& name, const Light& light) {
    const QVector4D color = plainFinishOf(QColor::fromRgb(light.color.rgb)).color;
    tinygltf::Light stored;
    stored.name = portableName(name);
    stored.type = "point";
    stored.color = {color.x(), color.y(), color.z()};
    stored.intensity = light.brightness;
    stored.range = light.range;
    return appended(model_.lights, stored);
}

int GltfBuilder::addView(std::span<const std::byte> bytes, int target) {
    std::vector<unsigned char>& data = model_.buffers.front().data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    data.resize((data.size() + bytes.size() + 3) / 4 * 4);
    std::memcpy(data.data() + view.byteOffset, bytes.data(), bytes.size());
    return appended(model_.bufferViews, view);
}

template <class Item>
int GltfBuilder::addAccessor(const std::vector<Item>& items, int type, int componentType, int target) {
    static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN, "glTF's numbers are little-endian");
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(std::as_bytes(std::span(items)), target);
    accessor.type = type;
    accessor.componentType = componentType;
    accessor.count = items.size();
    return appended(model_.accessors, accessor);
}

tinygltf::Primitive GltfBuilder::primitiveOf(const GltfPart& part) {
    const std::vector<Vertex>& vertices = part.mesh.vertices;
    tinygltf::Primitive primitive;
    const auto addAttribute = [&](const char* name, int type, auto valueOf) {
        std::vector<std::remove_cvref_t<std::invoke_result_t<decltype(valueOf), const Vertex&>>> values(
            vertices.size());
        std::ranges::transform(vertices, values.begin(), valueOf);
        primitive.attributes[name] =
            addAccessor(values, type, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TARGET_ARRAY_BUFFER);
    };
    addAttribute("POSITION", TINYGLTF_TYPE_VEC3, &Vertex::position);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto [least, most] =
            std::ranges::minmax(vertices, {}, [&](const Vertex& at) { return at.position[axis]; });
        model_.accessors.back().minValues.push_back(least.position[axis]);
        model_.accessors.back().maxValues.push_back(most.position[axis]);
    }
    addAttribute("NORMAL", TINYGLTF_TYPE_VEC3, &Vertex::normal);
    const auto addOfCorners = [&](const char* name, int type, auto member) {
        std::vector<std::remove_cvref_t<std::invoke_result_t<decltype(member), const model::Corner&>>> values;
        std::ranges::transform(part.corners, std::back_inserter(values), member);
        primitive.attributes[name] =
            addAccessor(values, type, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TARGET_ARRAY_BUFFER);
    };
    if (const std::optional<Vec2> repeat = part.material.repeat) {
        addAttribute("TEXCOORD_0", TINYGLTF_TYPE_VEC2, [&](const Vertex& at) {
            return std::array{static_cast<float>(at.uv[0] / repeat->x), static_cast<float>(at.uv[1] / repeat->z)};
        });
    }
    if (part.material.hasGlowTexture) {
        primitive.attributes["TEXCOORD_1"] = primitive.attributes.at("TEXCOORD_0");
        if (!part.corners.empty()) addOfCorners("TEXCOORD_1", TINYGLTF_TYPE_VEC2, &model::Corner::glowUv);
    }
    if (std::ranges::any_of(part.corners, [](const model::Corner& at) { return at.color != model::Corner{}.color; }))
        addOfCorners("COLOR_0", TINYGLTF_TYPE_VEC4, &model::Corner::color);
    primitive.indices = addAccessor(part.mesh.indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT,
                                    TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    primitive.material = part.material.index;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    return primitive;
}

int GltfBuilder::addMesh(const std::string& name, const std::vector<GltfPart>& parts) {
    tinygltf::Mesh mesh;
    mesh.name = portableName(name);
    for (const GltfPart& part : parts) {
        if (!part.mesh.indices.empty()) mesh.primitives.push_back(primitiveOf(part));
    }
    return mesh.primitives.empty() ? -1 : appended(model_.meshes, std::move(mesh));
}

int GltfBuilder::addNode(const GltfNode& node, int parent) {
    tinygltf::Node stored;
    stored.name = node.name;
    hints_.push_back(node.hint);
    stored.mesh = node.mesh;
    if (node.position != Vec3{}) stored.translation = {node.position.x, node.position.y, node.position.z};
    // A heading turns clockwise seen from above, and glTF the other way.
    const double half = -toRadians(wrapHeading(node.facing)) / 2;
    if (half != 0) stored.rotation = {0, std::sin(half), 0, std::cos(half)};
    if (node.scale != Vec3{1, 1, 1}) stored.scale = {node.scale.x, node.scale.y, node.scale.z};
    if (node.light >= 0)
        useExtension(stored.extensions, "KHR_lights_punctual", {{"light", tinygltf::Value(node.light)}});
    if (node.extras.form != DataTree::Form::Absent) {
        stored.extras = tinygltf::Value(appended(extras_, compactJsonText(node.extras)));
    }
    const int index = appended(model_.nodes, std::move(stored));
    if (parent >= 0) model_.nodes[static_cast<std::size_t>(parent)].children.push_back(index);
    return index;
}

/// Godot takes the hints off, so names must differ without them. The root is the last to choose.
void GltfBuilder::nameNodes() {
    std::vector<std::string> wanted;
    const std::size_t count = model_.nodes.size();
    for (std::size_t index = 1; index <= count; ++index) wanted.push_back(model_.nodes[index % count].name);
    const std::vector<std::string> names = distinctNames(wanted);
    for (std::size_t index = 1; index <= count; ++index)
        model_.nodes[index % count].name = names[index - 1] + hints_[index % count];
}

/// tinygltf would drop nulls and empty lists and round long numbers, so it writes only the index of each node's extras.
std::string GltfBuilder::withExtras(std::string_view json) const {
    constexpr std::string_view kKey = "\"extras\":";
    std::string filled;
    for (std::size_t found = json.find(kKey); found != std::string_view::npos; found = json.find(kKey)) {
        const std::size_t first = found + kKey.size();
        const std::size_t end = json.find_first_of(",}", first);
        filled.append(json.substr(0, first))
            .append(extras_.at(std::stoul(std::string(json.substr(first, end - first)))));
        json.remove_prefix(end);
    }
    filled.append(json).resize((filled.size() + 3) / 4 * 4, ' ');
    return filled;
}

Result<std::string> GltfBuilder::finish() {
    // Offsets of the file's length, the JSON's length and the JSON.
    constexpr std::size_t kTotalAt = 8;
    constexpr std::size_t kLengthAt = 12;
    constexpr std::size_t kJsonAt = 20;
    nameNodes();
    std::ostringstream stream;
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&model_, stream, false, true)) {
        return refusal(Files::tr("the glTF library could not write the scene"));
    }
    model_ = {};
    std::string glb = std::move(stream).str();
    const auto length = qFromLittleEndian<quint32>(&glb[kLengthAt]);
    const std::string json = withExtras(std::string_view(glb).substr(kJsonAt, length));
    glb.replace(kJsonAt, length, json);
    qToLittleEndian(static_cast<quint32>(json.size()), &glb[kLengthAt]);
    qToLittleEndian(static_cast<quint32>(glb.size()), &glb[kTotalAt]);
    return glb;
}

}  // namespace mazewright
