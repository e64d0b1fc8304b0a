#include <QtEndian>

#include "core/exchange/model/gltf_parts.h"

namespace mazewright::model {
namespace {

template <class Stored>
double storedNumber(const char* bytes, bool normalized) {
    const auto number = static_cast<double>(qFromLittleEndian<Stored>(bytes));
    if (!normalized || std::is_floating_point_v<Stored>) return number;
    return std::max(number / static_cast<double>(std::numeric_limits<Stored>::max()), -1.0);
}

/// Where and how a run of elements is stored.
struct Storage {
    int view = 0;
    std::size_t offset = 0;
    int componentType = 0;
    bool normalized = false;
    std::size_t count = 0;
    std::size_t width = 1;
};

std::vector<double> storedNumbers(const tinygltf::Model& gltf, const Storage& storage, int accessor) {
    double (*read)(const char*, bool) = nullptr;
    switch (storage.componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: read = storedNumber<qint8>; break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: read = storedNumber<quint8>; break;
        case TINYGLTF_COMPONENT_TYPE_SHORT: read = storedNumber<qint16>; break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: read = storedNumber<quint16>; break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: read = storedNumber<quint32>; break;
        case TINYGLTF_COMPONENT_TYPE_FLOAT: read = storedNumber<float>; break;
        default: throw BrokenGltf(Files::tr("accessor %1 has a component type that glTF lacks").arg(accessor));
    }
    const QByteArray bytes = bytesOfView(gltf, storage.view);
    const auto length = static_cast<std::size_t>(bytes.size());
    const auto size =
        static_cast<std::size_t>(tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(storage.componentType)));
    const std::size_t packed = size * storage.width;
    const std::size_t stride = std::max(itemOf(gltf.bufferViews, storage.view, "buffer view").byteStride, packed);
    if (storage.count == 0) return {};
    if (storage.offset > length || storage.count > length ||
        (storage.count - 1) * stride + packed > length - storage.offset) {
        throw BrokenGltf(Files::tr("accessor %1 reaches past the end of its buffer view").arg(accessor));
    }
    std::vector<double> numbers(storage.count * storage.width);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const std::size_t place = storage.offset + index / storage.width * stride + index % storage.width * size;
        numbers[index] = read(bytes.constData() + place, storage.normalized);
        if (!std::isfinite(numbers[index]))
            throw BrokenGltf(Files::tr("accessor %1 holds a number that is not finite").arg(accessor));
    }
    return numbers;
}

}  // namespace

QByteArray bytesOfView(const tinygltf::Model& gltf, int view) {
    const tinygltf::BufferView& range = itemOf(gltf.bufferViews, view, "buffer view");
    const auto& data = itemOf(gltf.buffers, range.buffer, "buffer").data;
    if (range.byteOffset > data.size() || range.byteLength > data.size() - range.byteOffset)
        throw BrokenGltf(Files::tr("buffer view %1 reaches past the end of its buffer").arg(view));
    return QByteArray::fromRawData(reinterpret_cast<const char*>(data.data()) + range.byteOffset,
                                   static_cast<qsizetype>(range.byteLength));
}

QVector4D Elements::at(std::size_t element) const {
    QVector4D first{1, 1, 1, 1};
    for (std::size_t part = 0; part < std::min<std::size_t>(width, 4); ++part)
        first[static_cast<int>(part)] = static_cast<float>(numbers[element * width + part]);
    return first;
}

Elements elementsOf(const tinygltf::Model& gltf, int accessor) {
    const tinygltf::Accessor& source = itemOf(gltf.accessors, accessor, "accessor");
    if (source.count > 3 * kMaxTriangles)
        throw BrokenGltf(
            Files::tr("accessor %1 is too long for a model of at most %2 triangles").arg(accessor).arg(kMaxTriangles));
    const auto width = static_cast<std::size_t>(
        std::max(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(source.type)), 1));
    Storage storage{source.bufferView, source.byteOffset, source.componentType, source.normalized, source.count, width};
    Elements elements{width, source.bufferView < 0 ? std::vector<double>(source.count * width)
                                                   : storedNumbers(gltf, storage, accessor)};
    if (!source.sparse.isSparse) return elements;

    const auto& sparse = source.sparse;
    storage.view = sparse.values.bufferView;
    storage.offset = static_cast<std::size_t>(sparse.values.byteOffset);
    storage.count = static_cast<std::size_t>(sparse.count);
    const std::vector<double> values = storedNumbers(gltf, storage, accessor);
    const Storage indices{sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                          sparse.indices.componentType, false, storage.count};
    const double* value = values.data();
    for (const double index : storedNumbers(gltf, indices, accessor)) {
        if (index < 0 || index >= static_cast<double>(source.count))
            throw BrokenGltf(Files::tr("accessor %1 has a sparse index past its end").arg(accessor));
        std::copy_n(value, width, &elements.numbers[static_cast<std::size_t>(index) * width]);
        value += width;
    }
    return elements;
}

}  // namespace mazewright::model
