#include <numeric>

#include "core/exchange/model/gltf_parts.h"

namespace mazewright::model {
namespace {

/// Keeps an image's file as it is, for Qt to decode. Bytes in a buffer view are read later, once their range is
/// checked.
bool keepImageBytes(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                    int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*context*/) {
    if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
    return true;
}

tinygltf::Model parseGltf(const QByteArray& bytes, const QString& folder) {
    tinygltf::TinyGLTF parser;
    parser.SetImageLoader(keepImageBytes, nullptr);
    tinygltf::Model gltf;
    std::string error;
    std::string remarks;
    const auto size = static_cast<unsigned>(bytes.size());
    const bool parsed =
        bytes.startsWith("glTF")
            ? parser.LoadBinaryFromMemory(&gltf, &error, &remarks, reinterpret_cast<const unsigned char*>(bytes.data()),
                                          size, folder.toStdString())
            : parser.LoadASCIIFromString(&gltf, &error, &remarks, bytes.data(), size, folder.toStdString());
    if (gltf.asset.version.starts_with('1'))
        throw BrokenGltf(Files::tr("this is glTF 1; export the model as glTF 2.0"));
    for (const std::string& name : gltf.extensionsRequired) {
        const bool harmless = name.starts_with("KHR_materials_") || name == "KHR_lights_punctual";
        if (!harmless && name != "KHR_texture_transform" && name != "KHR_mesh_quantization") {
            throw BrokenGltf(Files::tr("the model needs the extension %1, which is not supported; export it without")
                                 .arg(QString::fromStdString(name)));
        }
    }
    if (!parsed) {
        throw BrokenGltf(
            Files::tr("this glTF file cannot be read: %1").arg(QString::fromStdString(error).simplified().left(300)));
    }
    return gltf;
}

/// Where a node's mesh goes: by its joints if it has any, else by its transform.
struct Pose {
    QMatrix4x4 transform;
    std::vector<QMatrix4x4> joints;
};

/// Empty when the primitive lacks the attribute.
Elements attributeOf(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive, const std::string& name,
                     std::size_t count) {
    if (!primitive.attributes.contains(name)) return {};
    Elements elements = elementsOf(gltf, primitive.attributes.at(name));
    if (elements.size() < count) {
        throw BrokenGltf(Files::tr("accessor %1 (%2) has fewer elements than its mesh has vertices")
                             .arg(primitive.attributes.at(name))
                             .arg(QString::fromStdString(name)));
    }
    return elements;
}

QMatrix4x4 blendOfJoints(const std::vector<QMatrix4x4>& joints, QVector4D chosen, QVector4D weights) {
    QMatrix4x4 blend;
    blend.fill(0);
    for (int part = 0; part < 4; ++part) {
        if (weights[part] == 0) continue;
        blend += itemOf(joints, static_cast<int>(std::clamp(chosen[part], -1.0F, 1e6F)), "joint") * weights[part];
    }
    return blend;
}

void addCorners(Model& model, const tinygltf::Model& gltf, const tinygltf::Primitive& primitive, const Pose& pose) {
    const Elements positions = attributeOf(gltf, primitive, "POSITION", 0);
    const std::size_t count = positions.size();
    const Elements normals = attributeOf(gltf, primitive, "NORMAL", count);
    const Elements uvs = attributeOf(gltf, primitive, uvAttributeOf(gltf, primitive.material), count);
    const Elements colors = attributeOf(gltf, primitive, "COLOR_0", count);
    const Elements joints = attributeOf(gltf, primitive, "JOINTS_0", count);
    const Elements weights = attributeOf(gltf, primitive, "WEIGHTS_0", count);
    const bool isSkinned = !pose.joints.empty() && joints.size() > 0 && weights.size() > 0;
    QMatrix4x4 transform = pose.transform;
    QMatrix4x4 forNormals(transform.normalMatrix());
    for (std::size_t index = 0; index < count; ++index) {
        if (isSkinned) {
            transform = blendOfJoints(pose.joints, joints.at(index), weights.at(index));
            forNormals = QMatrix4x4(transform.normalMatrix());
        }
        Corner& corner = model.corners.emplace_back();
        corner.position = transform.map(positions.at(index).toVector3D());
        if (normals.size() > 0) corner.normal = forNormals.mapVector(normals.at(index).toVector3D()).normalized();
        if (uvs.size() > 0) corner.uv = uvs.at(index).toVector2D();
        if (colors.size() > 0) corner.color = colors.at(index);
    }
}

void addPrimitive(Model& model, const tinygltf::Model& gltf, const tinygltf::Primitive& primitive, const Pose& pose) {
    const bool isStrip = primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP;
    const bool isFan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
    if (primitive.mode != TINYGLTF_MODE_TRIANGLES && !isStrip && !isFan) return;
    const std::size_t first = model.corners.size();
    addCorners(model, gltf, primitive, pose);
    std::vector<double> order(model.corners.size() - first);
    const auto count = static_cast<double>(order.size());
    std::iota(order.begin(), order.end(), 0);
    if (primitive.indices >= 0 && !order.empty()) order = elementsOf(gltf, primitive.indices).numbers;
    const auto corner = [&](std::size_t place) {
        if (order[place] < 0 || order[place] >= count)
            throw BrokenGltf(Files::tr("accessor %1 names a vertex that its mesh lacks").arg(primitive.indices));
        return static_cast<std::uint32_t>(first + static_cast<std::size_t>(order[place]));
    };
    const auto finish =
        static_cast<std::uint32_t>(primitive.material < 0 ? std::ssize(gltf.materials) : primitive.material);
    const bool isMirrored = pose.transform.determinant() < 0;
    for (std::size_t last = 2; last < order.size(); last += isStrip || isFan ? 1 : 3) {
        Triangle triangle{{corner(isFan ? 0 : last - 2), corner(last - 1), corner(last)}, finish};
        if ((isStrip && last % 2 == 1) != isMirrored) std::swap(triangle.corners[0], triangle.corners[1]);
        model.triangles.push_back(triangle);
    }
    if (model.triangles.size() > kMaxTriangles || model.corners.size() > 3 * kMaxTriangles)
        throw BrokenGltf(Files::tr("the model is larger than the limit of %1 triangles").arg(kMaxTriangles));
}

}  // namespace

Result<Model> readGltf(const QByteArray& bytes, const QString& folder, Warnings& warnings) {
    try {
        const tinygltf::Model gltf = parseGltf(bytes, folder);
        Model model;
        model.finishes = finishesOf(gltf, warnings);
        const auto addMesh = [&](const tinygltf::Mesh& mesh, const Pose& pose) {
            for (const tinygltf::Primitive& primitive : mesh.primitives) addPrimitive(model, gltf, primitive, pose);
        };
        const std::vector<QMatrix4x4> transforms = transformsOfNodes(gltf);
        for (const int index : shownNodes(gltf)) {
            const tinygltf::Node& node = itemOf(gltf.nodes, index, "node");
            if (node.mesh < 0) continue;
            Pose pose{itemOf(transforms, index, "node"), {}};
            if (node.skin >= 0) pose.joints = transformsOfJoints(gltf, node.skin, transforms);
            addMesh(itemOf(gltf.meshes, node.mesh, "mesh"), pose);
        }
        if (gltf.nodes.empty()) {
            for (const tinygltf::Mesh& mesh : gltf.meshes) addMesh(mesh, {});
        }
        return model;
    } catch (const BrokenGltf& broken) {
        return failure(broken.what());
    } catch (const std::exception& surprise) {  // TinyGLTF lets some of the standard library's escape.
        return refusal(Files::tr("this glTF file cannot be read: %1").arg(surprise.what()));
    }
}

}  // namespace mazewright::model
