#include <numeric>

#include "core/exchange/model/gltf_parts.h"

namespace mazewright::model {
namespace {

// The modes that make surfaces, by OpenGL's numbers.
constexpr int kTriangleList = 4;
constexpr int kTriangleStrip = 5;
constexpr int kTriangleFan = 6;

struct Primitive {
    QJsonValue attributes;
    int mode = kTriangleList;
    int indices = -1;
    int material = -1;

    /// Below 0 when it lacks the attribute.
    int accessorOf(const QString& name) const { return attributes[name].toInt(-1); }
};

/// Leaves out points and lines.
std::vector<Primitive> surfacesOf(const QJsonValue& mesh) {
    std::vector<Primitive> surfaces;
    for (const QJsonValue& source : listIn(mesh["primitives"])) {
        const Primitive primitive{source["attributes"], source["mode"].toInt(kTriangleList),
                                  source["indices"].toInt(-1), source["material"].toInt(-1)};
        if (primitive.indices < -1 || (primitive.indices == -1 && source["indices"].isString()))
            throw BrokenGltf(Files::tr("a mesh's `indices` is not the number of an accessor"));
        if (primitive.mode >= kTriangleList && primitive.mode <= kTriangleFan &&
            primitive.attributes["POSITION"].isDouble())
            surfaces.push_back(primitive);
    }
    return surfaces;
}

/// Where a node's mesh goes: by its joints if it has any, else by its transform.
struct Pose {
    QMatrix4x4 transform;
    std::vector<QMatrix4x4> joints;
};

/// Empty when the primitive lacks the attribute.
Elements attributeOf(const Gltf& gltf, const Primitive& primitive, const QString& name, std::size_t count) {
    if (!primitive.attributes[name].isDouble()) return {};
    Elements elements = elementsOf(gltf, primitive.accessorOf(name));
    if (elements.size() < count) {
        throw BrokenGltf(Files::tr("accessor %1 (%2) has fewer elements than its mesh has vertices")
                             .arg(primitive.accessorOf(name))
                             .arg(name));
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

void addCorners(Model& model, const Gltf& gltf, const Primitive& primitive, const Pose& pose) {
    const Elements positions = attributeOf(gltf, primitive, "POSITION", 0);
    const std::size_t count = positions.size();
    const Elements normals = attributeOf(gltf, primitive, "NORMAL", count);
    const auto [colorSet, glowSet] = uvAttributesOf(gltf, primitive.material);
    const Elements uvs = attributeOf(gltf, primitive, colorSet, count);
    const Elements glowUvs = attributeOf(gltf, primitive, glowSet, count);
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
        if (glowUvs.size() > 0) corner.glowUv = glowUvs.at(index).toVector2D();
        if (colors.size() > 0) corner.color = colors.at(index);
    }
}

/// By what the file says of itself, so that a huge model is refused before any of it is built.
std::size_t statedTriangles(const Gltf& gltf, const Primitive& primitive) {
    const int order = primitive.indices >= 0 ? primitive.indices : primitive.accessorOf("POSITION");
    const std::size_t count = std::min(sizeIn(itemOf(gltf.accessors, order, "accessor"), "count"), 4 * kMaxTriangles);
    return primitive.mode == kTriangleList ? count / 3 : std::max<std::size_t>(count, 2) - 2;
}

void addPrimitive(Model& model, const Gltf& gltf, const Primitive& primitive, const Pose& pose) {
    const bool isStrip = primitive.mode == kTriangleStrip;
    const bool isFan = primitive.mode == kTriangleFan;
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
    if (model.corners.size() > 3 * kMaxTriangles)
        throw BrokenGltf(Files::tr("the model is larger than the limit of %1 vertices").arg(3 * kMaxTriangles));
}

/// Calls `visit(primitive, pose)` for all that the default scene shows.
void forEachPrimitive(const Gltf& gltf, const auto& visit) {
    std::vector<std::vector<Primitive>> meshes(gltf.meshes.size());
    std::ranges::transform(gltf.meshes, meshes.begin(), surfacesOf);
    const auto visitMesh = [&](const std::vector<Primitive>& mesh, const Pose& pose) {
        for (const Primitive& primitive : mesh) visit(primitive, pose);
    };
    const std::vector<QMatrix4x4> transforms = transformsOfNodes(gltf);
    for (const int index : shownNodes(gltf)) {
        const QJsonValue& node = itemOf(gltf.nodes, index, "node");
        const int mesh = node["mesh"].toInt(-1);
        const int skin = node["skin"].toInt(-1);
        if (mesh < 0) continue;
        Pose pose{itemOf(transforms, index, "node"), {}};
        if (skin >= 0) pose.joints = transformsOfJoints(gltf, skin, transforms);
        visitMesh(itemOf(meshes, mesh, "mesh"), pose);
    }
    if (!gltf.nodes.empty()) return;
    for (const std::vector<Primitive>& mesh : meshes) visitMesh(mesh, {});
}

}  // namespace

Result<Model> readGltf(const QByteArray& bytes, Reading& reading) {
    try {
        const Gltf gltf = parseGltf(bytes, reading);
        std::size_t triangles = 0;
        forEachPrimitive(gltf, [&](const Primitive& primitive, const Pose& /*pose*/) {
            triangles += statedTriangles(gltf, primitive);
            if (const auto objection = reading.objectionTo(triangles)) throw BrokenGltf(*objection);
        });
        Model model;
        model.finishes = finishesOf(gltf, reading);
        forEachPrimitive(
            gltf, [&](const Primitive& primitive, const Pose& pose) { addPrimitive(model, gltf, primitive, pose); });
        return model;
    } catch (const BrokenGltf& broken) {
        return failure(broken.what());
    } catch (const std::exception& surprise) {  // Such as a lack of memory.
        return refusal(Files::tr("this glTF file cannot be read: %1").arg(surprise.what()));
    }
}

}  // namespace mazewright::model
