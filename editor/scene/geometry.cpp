#include "editor/scene/geometry.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>

namespace mazewright {
namespace {

using Qt3DCore::QAttribute;

template <class T>
QByteArray bytesOf(std::span<const T> items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size_bytes())};
}

template <class T>
Qt3DCore::QBuffer* newBuffer(const std::vector<T>& items, Qt3DCore::QNode* parent) {
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData(bytesOf(std::span(items)));
    return buffer;
}

}  // namespace

Qt3DRender::QGeometryRenderer* newGeometry(const Mesh& mesh, const std::vector<LightPlace>& lightPlaces) {
    auto* renderer = new Qt3DRender::QGeometryRenderer;
    auto* geometry = new Qt3DCore::QGeometry(renderer);
    Qt3DCore::QBuffer* buffer = newBuffer(mesh.vertices, geometry);
    uint stride = sizeof(Vertex);
    const auto addAttribute = [&](const char* name, uint floats, uint offset) {
        geometry->addAttribute(new QAttribute(buffer, name, QAttribute::Float, floats,
                                              static_cast<uint>(mesh.vertices.size()), offset, stride, geometry));
    };
    addAttribute("vertexPosition", 3, offsetof(Vertex, position));
    addAttribute("vertexNormal", 3, offsetof(Vertex, normal));
    addAttribute("vertexUv", 2, offsetof(Vertex, uv));
    addAttribute("vertexShade", 1, offsetof(Vertex, shade));
    addAttribute("vertexRank", 1, offsetof(Vertex, rank));
    if (!lightPlaces.empty()) {
        buffer = newBuffer(lightPlaces, geometry);
        stride = sizeof(LightPlace);
        addAttribute("vertexLightPlace", 2, offsetof(LightPlace, place));
        addAttribute("vertexLightBounds", 4, offsetof(LightPlace, bounds));
    }

    auto* indices = new QAttribute(newBuffer(mesh.indices, geometry), QAttribute::UnsignedInt, 1,
                                   static_cast<uint>(mesh.indices.size()), 0, 0, geometry);
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);
    renderer->setGeometry(geometry);
    return renderer;
}

InstancedGeometry::InstancedGeometry(const Mesh& mesh, int vectors)
    : geometry_(newGeometry(mesh)), instances_(new Qt3DCore::QBuffer(geometry_->geometry())), vectors_(vectors) {
    constexpr uint kVectorBytes = 4 * sizeof(float);
    instances_->setUsage(Qt3DCore::QBuffer::StreamDraw);
    const auto count = static_cast<uint>(vectors);
    for (uint index = 0; index < count; ++index) {
        auto* attribute = new QAttribute(instances_, QStringLiteral("instance%1").arg(index), QAttribute::Float, 4, 1,
                                         index * kVectorBytes, count * kVectorBytes, geometry_->geometry());
        attribute->setDivisor(1);
        geometry_->geometry()->addAttribute(attribute);
    }
}

void InstancedGeometry::setInstances(std::span<const float> floats) {
    if (!floats.empty()) instances_->setData(bytesOf(floats));
    geometry_->setInstanceCount(static_cast<int>(floats.size()) / (4 * vectors_));
}

}  // namespace mazewright
