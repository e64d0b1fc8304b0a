#include "core/exchange/export/gltf_builder.h"

#include <sstream>

#include <QBuffer>
#include <QtEndian>

#include "core/base/heading.h"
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

double linearLight(double srgb) { return srgb <= 0.04045 ? srgb / 12.92 : std::pow((srgb + 0.055) / 1.055, 2.4); }

tinygltf::Material matteMaterial(const std::string& name) {
    tinygltf::Material material;
    material.name = validName(name);
    material.pbrMetallicRoughness.metallicFactor = 0;
    return material;
}

}  // namespace

GltfBuilder::GltfBuilder(const GltfNode& root) {
    model_.asset.version = "2.0";
    model_.asset.generator = "Mazewright";
    model_.buffers.emplace_back();
    model_.scenes.emplace_back().nodes = {addNode(root, -1)};
    model_.defaultScene = 0;
}

GltfMaterial GltfBuilder::addColor(const std::string& name, const QColor& color) {
    tinygltf::Material material = matteMaterial(name);
    material.pbrMetallicRoughness.baseColorFactor = {linearLight(color.redF()), linearLight(color.greenF()),
                                                     linearLight(color.blueF()), color.alphaF()};
    if (color.alpha() == 0) material.alphaMode = "MASK";
    return {appended(model_.materials, material)};
}

GltfMaterial GltfBuilder::addTexture(const std::string& name, const QImage& image, double width) {
    QBuffer png;
    image.save(&png, "png");
    tinygltf::Image stored;
    stored.name = validName(name);
    stored.mimeType = "image/png";
    stored.bufferView = addView(std::as_bytes(std::span(png.data().constData(), png.data().constEnd())), 0);

    tinygltf::Material material = matteMaterial(name);
    tinygltf::Sampler sampler;
    sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
    sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
    if (image.hasAlphaChannel()) {
        material.alphaMode = "MASK";
        material.doubleSided = true;
        sampler.wrapS = sampler.wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
    }
    tinygltf::Texture texture;
    texture.source = appended(model_.images, stored);
    texture.sampler = appended(model_.samplers, sampler);
    material.pbrMetallicRoughness.baseColorTexture.index = appended(model_.textures, texture);
    return {appended(model_.materials, material), width};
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
    if (const auto width = static_cast<float>(part.material.textureWidth); width > 0) {
        addAttribute("TEXCOORD_0", TINYGLTF_TYPE_VEC2, [&](const Vertex& at) {
            return std::array{at.uv[0] / width, at.uv[1] / width};
        });
    }
    primitive.indices = addAccessor(part.mesh.indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT,
                                    TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    primitive.material = part.material.index;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    return primitive;
}

int GltfBuilder::addMesh(const std::string& name, const std::vector<GltfPart>& parts) {
    tinygltf::Mesh mesh;
    mesh.name = validName(name);
    for (const GltfPart& part : parts) {
        if (!part.mesh.indices.empty()) mesh.primitives.push_back(primitiveOf(part));
    }
    return mesh.primitives.empty() ? -1 : appended(model_.meshes, std::move(mesh));
}

int GltfBuilder::addNode(const GltfNode& node, int parent) {
    tinygltf::Node stored;
    stored.name = validName(node.name);
    stored.mesh = node.mesh;
    if (node.position != Vec3{}) stored.translation = {node.position.x, node.position.y, node.position.z};
    // A heading turns clockwise seen from above, and glTF the other way.
    const double half = -toRadians(wrapHeading(node.facing)) / 2;
    if (half != 0) stored.rotation = {0, std::sin(half), 0, std::cos(half)};
    if (node.extras.form != DataTree::Form::Absent) {
        stored.extras = tinygltf::Value(appended(extras_, compactJsonText(node.extras)));
    }
    const int index = appended(model_.nodes, std::move(stored));
    if (parent >= 0) model_.nodes[static_cast<std::size_t>(parent)].children.push_back(index);
    return index;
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
