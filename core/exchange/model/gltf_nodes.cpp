#include "core/exchange/model/gltf_parts.h"

namespace mazewright::model {
namespace {

QMatrix4x4 matrixByColumns(const double* numbers) {
    QMatrix4x4 matrix;
    std::transform(numbers, numbers + 16, matrix.data(), [](double number) { return static_cast<float>(number); });
    return matrix;
}

QMatrix4x4 ownTransformOf(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) return matrixByColumns(node.matrix.data());
    const auto vector = [](const std::vector<double>& numbers) { return Elements{numbers.size(), numbers}.at(0); };
    QMatrix4x4 matrix;
    if (node.translation.size() == 3) matrix.translate(vector(node.translation).toVector3D());
    if (node.rotation.size() == 4) matrix.rotate(QQuaternion(vector(node.rotation)).normalized());
    if (node.scale.size() == 3) matrix.scale(vector(node.scale).toVector3D());
    return matrix;
}

/// Lists nodes and all below them, each parent before its children.
std::vector<int> withDescendants(const tinygltf::Model& gltf, std::vector<int> nodes) {
    std::vector<bool> seen(gltf.nodes.size());
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        const std::vector<int>& children = itemOf(gltf.nodes, nodes[next], "node").children;
        const auto node = static_cast<std::size_t>(nodes[next]);
        if (seen[node]) throw BrokenGltf(Files::tr("node %1 has two parents, or is its own ancestor").arg(node));
        seen[node] = true;
        nodes.insert(nodes.end(), children.begin(), children.end());
    }
    return nodes;
}

std::vector<int> allNodesFromRoots(const tinygltf::Model& gltf) {
    std::vector<bool> isChild(gltf.nodes.size());
    for (const tinygltf::Node& node : gltf.nodes) {
        for (const int child : node.children) {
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

std::vector<QMatrix4x4> transformsOfNodes(const tinygltf::Model& gltf) {
    std::vector<QMatrix4x4> transforms(gltf.nodes.size());
    for (const int index : allNodesFromRoots(gltf)) {
        const auto node = static_cast<std::size_t>(index);
        transforms[node] *= ownTransformOf(gltf.nodes[node]);
        for (const int child : gltf.nodes[node].children)
            transforms[static_cast<std::size_t>(child)] = transforms[node];
    }
    return transforms;
}

std::vector<int> shownNodes(const tinygltf::Model& gltf) {
    if (gltf.scenes.empty()) return allNodesFromRoots(gltf);
    return withDescendants(gltf, itemOf(gltf.scenes, std::max(gltf.defaultScene, 0), "scene").nodes);
}

std::vector<QMatrix4x4> transformsOfJoints(const tinygltf::Model& gltf, int skin,
                                           const std::vector<QMatrix4x4>& nodes) {
    const tinygltf::Skin& source = itemOf(gltf.skins, skin, "skin");
    std::vector<QMatrix4x4> joints;
    joints.reserve(source.joints.size());
    for (const int node : source.joints) joints.push_back(itemOf(nodes, node, "node"));
    if (source.inverseBindMatrices < 0) return joints;
    const Elements unbinding = elementsOf(gltf, source.inverseBindMatrices);
    if (unbinding.width != 16 || unbinding.size() < joints.size())
        throw BrokenGltf(Files::tr("skin %1 lacks an inverse bind matrix for some joint").arg(skin));
    for (std::size_t joint = 0; joint < joints.size(); ++joint)
        joints[joint] *= matrixByColumns(&unbinding.numbers[joint * 16]);
    return joints;
}

}  // namespace mazewright::model
