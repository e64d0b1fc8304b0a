#pragma once

#include <stdexcept>

#include <QMatrix4x4>

#include <tiny_gltf.h>

#include "core/exchange/messages.h"
#include "core/exchange/model/model.h"

namespace mazewright::model {

// TinyGLTF checks few indices and no ranges, so these do. They throw BrokenGltf, which readGltf() catches.

struct BrokenGltf : std::runtime_error {
    explicit BrokenGltf(const QString& cause) : std::runtime_error(cause.toStdString()) {}
};

template <class Item>
const Item& itemOf(const std::vector<Item>& items, int index, const char* noun) {
    if (index < 0 || index >= std::ssize(items))
        throw BrokenGltf(Files::tr("the model refers to %1 %2, which it does not have").arg(noun).arg(index));
    return items[static_cast<std::size_t>(index)];
}

tinygltf::Model parseGltf(const QByteArray& file, Reading& reading);

/// It points into the model.
QByteArray bytesOfView(const tinygltf::Model& gltf, int view);

/// The elements of an accessor, with sparse ones put in and normalised integers scaled.
struct Elements {
    std::size_t width = 1;  ///< Numbers in each.
    std::vector<double> numbers;

    std::size_t size() const { return numbers.size() / width; }
    /// The first four numbers of an element. Missing ones are 1.
    QVector4D at(std::size_t element) const;
};
Elements elementsOf(const tinygltf::Model& gltf, int accessor);

/// One for each material, and a last one for primitives that have none.
std::vector<Finish> finishesOf(const tinygltf::Model& gltf, Reading& reading);
/// The sets of coordinates that a material's colour and its glow use, such as `TEXCOORD_0`.
std::pair<std::string, std::string> uvAttributesOf(const tinygltf::Model& gltf, int material);

/// Each node's transform to the model's space.
std::vector<QMatrix4x4> transformsOfNodes(const tinygltf::Model& gltf);
/// The nodes of the default scene, or all of them when there is no scene.
std::vector<int> shownNodes(const tinygltf::Model& gltf);
/// What each joint of a skin does to its vertices, in the pose that the nodes hold.
std::vector<QMatrix4x4> transformsOfJoints(const tinygltf::Model& gltf, int skin, const std::vector<QMatrix4x4>& nodes);

}  // namespace mazewright::model
