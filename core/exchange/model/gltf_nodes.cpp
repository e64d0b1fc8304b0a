#include "core/exchange/model/gltf_parts.h"

namespace mazewright::model {
namespace {

QMatrix4x4 matrixByColumns(const double* numbers) {
    QMatrix4x4 matrix;
    std::transform(numbers, numbers + 16, matrix.data(), [](double number) { return static_cast<float>(number); });
    return matrix;
}

/// Empty when the node leaves it out.
Elements transformPartOf(const QJsonValue& node, const char* key, std::size_t count) {
    const QJsonValue list = node[QLatin1String(key)];
    Elements part = numbersIn(list, count);
    if (part.size() == 0 && !listIn(list).empty())
        throw BrokenGltf(Files::tr("a node's `%1` is not %2 numbers").arg(key).arg(count));
    return part;
}

QMatrix4x4 ownTransformOf(const QJsonValue& node) {
    if (const Elements whole = transformPartOf(node, "matrix", 16); whole.size() > 0)
        return matrixByColumns(whole.numbers.data());
    const Elements translation = transformPartOf(node, "translation", 3);
    const Elements rotation = transformPartOf(node, "rotation", 4);
    const Elements scale = transformPartOf(node, "scale", 3);
    QMatrix4x4 matrix;
    if (translation.size() > 0) matrix.translate(translation.at(0).toVector3D());
    if (rotation.size() > 0) matrix.rotate(QQuaternion(rotation.at(0)).normalized());
    if (scale.size() > 0) matrix.scale(scale.at(0).toVector3D());
    return matrix;
}

/// Lists nodes and all below them, each parent before its children.
std::vector<int> withDescendants(const Gltf& gltf, std::vector<int> nodes) {
    std::vector<bool> seen(gltf.nodes.size());
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        const std::vector<int> children = indicesIn(itemOf(gltf.nodes, nodes[next], "node")["children"]);
        const auto node = static_cast<std::size_t>(nodes[next]);
        if (seen[node]) throw BrokenGltf(Files::tr("node %1 has two parents, or is its own ancestor").arg(node));
        seen[node] = true;
        nodes.insert(nodes.end(), children.begin(), children.end());
    }
    return nodes;
}

std::vector<int> allNodesFromRoots(const Gltf& gltf) {
    std::vector<bool> isChild(gltf.nodes.size());
    for (const QJsonValue& node : gltf.nodes) {
        for (const int child : indicesIn(node["children"])) {
            itemOf(gltf.nodes, child, "node");
            isChild[static_cast<std::size_t>(child)] = true;
        }
    }
    std::vector<int> roots;
    for (std::size_t node = 0; node < isChild.size(); ++node) {
        if (!isChild[node]) roots.push_back(static_cast<int>(node));
    }
    return withDescendants(gltf, roots);
}

}  // namespace

std::vector<QMatrix4x4> transformsOfNodes(const Gltf& gltf) {
    std::vector<QMatrix4x4> transforms(gltf.nodes.size());
    for (const int index : allNodesFromRoots(gltf)) {
        const auto node = static_cast<std::size_t>(index);
        transforms[node] *= ownTransformOf(gltf.nodes[node]);
        for (const int child : indicesIn(gltf.nodes[node]["children"]))
            transforms[static_cast<std::size_t>(child)] = transforms[node];
    }
    return transforms;
}

std::vector<int> shownNodes(const Gltf& gltf) {
    if (gltf.scenes.empty()) return allNodesFromRoots(gltf);
    return withDescendants(gltf, indicesIn(itemOf(gltf.scenes, std::max(gltf.scene, 0), "scene")["nodes"]));
}

std::vector<QMatrix4x4> transformsOfJoints(const Gltf& gltf, int skin, const std::vector<QMatrix4x4>& nodes) {
    const QJsonValue& source = itemOf(gltf.skins, skin, "skin");
    const std::vector<int> jointNodes = indicesIn(source["joints"]);
    std::vector<QMatrix4x4> joints;
    joints.reserve(jointNodes.size());
    for (const int node : jointNodes) joints.push_back(itemOf(nodes, node, "node"));
    const int accessor = source["inverseBindMatrices"].toInt(-1);
    if (accessor < 0) return joints;
    const Elements unbinding = elementsOf(gltf, accessor);
    if (unbinding.width != 16 || unbinding.size() < joints.size())
        throw BrokenGltf(Files::tr("skin %1 lacks an inverse bind matrix for some joint").arg(skin));
    for (std::size_t joint = 0; joint < joints.size(); ++joint)
        joints[joint] *= matrixByColumns(&unbinding.numbers[joint * 16]);
    return joints;
}

}  // namespace mazewright::model
