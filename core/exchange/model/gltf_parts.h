#pragma once

#include <stdexcept>

#include <QJsonValue>
#include <QMatrix4x4>

#include "core/exchange/messages.h"
#include "core/exchange/model/model.h"

namespace mazewright::model {

// These check every index and range that they follow. They throw BrokenGltf, which readGltf() catches.

struct BrokenGltf : std::runtime_error {
    explicit BrokenGltf(const QString& cause) : std::runtime_error(cause.toStdString()) {}
};

template <class Item>
const Item& itemOf(const std::vector<Item>& items, int index, const char* noun) {
    if (index < 0 || index >= std::ssize(items))
        throw BrokenGltf(Files::tr("the model refers to %1 %2, which it does not have").arg(noun).arg(index));
    return items[static_cast<std::size_t>(index)];
}

struct GltfImage {
    QString name;      ///< For messages: its file's, or its number.
    int view = -1;     ///< The buffer view that holds it, if one does.
    QByteArray bytes;  ///< Otherwise.
};

/// The lists of a glTF file as they are written, with the bytes that its URIs stand for.
struct Gltf {
    int scene = 0;
    std::vector<QJsonValue> scenes, nodes, skins, meshes, materials, textures, samplers, accessors, bufferViews;
    std::vector<QByteArray> buffers = {};
    std::vector<GltfImage> images = {};
};

Gltf parseGltf(const QByteArray& file, Reading& reading);

/// It points into the model.
QByteArray bytesOfView(const Gltf& gltf, int view);

/// The elements of an accessor, with sparse ones put in and normalised integers scaled.
struct Elements {
    std::size_t width = 1;  ///< Numbers in each.
    std::vector<double> numbers;

    std::size_t size() const { return numbers.size() / width; }
    /// The first four numbers of an element. Missing ones are 1.
    QVector4D at(std::size_t element) const;
};
Elements elementsOf(const Gltf& gltf, int accessor);

/// Empty for what is no list.
std::vector<QJsonValue> listIn(const QJsonValue& list);
/// What is no whole number becomes -1.
std::vector<int> indicesIn(const QJsonValue& list);
/// One element if it is a list of so many numbers, and otherwise none.
Elements numbersIn(const QJsonValue& list, std::size_t count);
/// A count, length or offset. It must be there unless `otherwise` is given.
std::size_t sizeIn(const QJsonValue& owner, const char* key, qint64 otherwise = -1);

/// One for each material, and a last one for primitives that have none.
std::vector<Finish> finishesOf(const Gltf& gltf, Reading& reading);
/// The sets of coordinates that a material's colour and its glow use, such as `TEXCOORD_0`.
std::pair<QString, QString> uvAttributesOf(const Gltf& gltf, int material);

/// Each node's transform to the model's space.
std::vector<QMatrix4x4> transformsOfNodes(const Gltf& gltf);
/// The nodes of the default scene, or all of them when there is no scene.
std::vector<int> shownNodes(const Gltf& gltf);
/// What each joint of a skin does to its vertices, in the pose that the nodes hold.
std::vector<QMatrix4x4> transformsOfJoints(const Gltf& gltf, int skin, const std::vector<QMatrix4x4>& nodes);

}  // namespace mazewright::model
