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

struct Component {
    std::size_t size;  ///< Bytes.
    double (*read)(const char* bytes, bool normalized);
};

template <class Stored>
constexpr Component kComponent{sizeof(Stored), storedNumber<Stored>};

/// The types have OpenGL's numbers.
Component componentOf(int type, int accessor) {
    switch (type) {
        case 5120: return kComponent<qint8>;
        case 5121: return kComponent<quint8>;
        case 5122: return kComponent<qint16>;
        case 5123: return kComponent<quint16>;
        case 5125: return kComponent<quint32>;
        case 5126: return kComponent<float>;
        default: throw BrokenGltf(Files::tr("accessor %1 has a component type that glTF lacks").arg(accessor));
    }
}

std::size_t widthOf(const QString& type, int accessor) {
    static const std::map<QString, std::size_t> widths{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4},
                                                       {"MAT2", 4},   {"MAT3", 9}, {"MAT4", 16}};
    if (!widths.contains(type)) throw BrokenGltf(Files::tr("accessor %1 has a type that glTF lacks").arg(accessor));
    return widths.at(type);
}

/// Bytes from one element to the next, or 0 when they are packed.
std::size_t strideOf(const Gltf& gltf, int view) {
    constexpr std::size_t kLongestStride = 252;
    const std::size_t stride = sizeIn(itemOf(gltf.bufferViews, view, "buffer view"), "byteStride", 0);
    if (stride > kLongestStride || stride % 4 != 0)
        throw BrokenGltf(Files::tr("buffer view %1 has a stride that glTF does not allow").arg(view));
    return stride;
}

/// How a run of elements is stored.
struct Storage {
    int componentType = 0;
    bool normalized = false;
    std::size_t count = 0;
    std::size_t width = 1;
};

/// `where` names a buffer view and an offset in it.
std::vector<double> storedNumbers(const Gltf& gltf, const QJsonValue& where, const Storage& storage, int accessor) {
    const auto [size, read] = componentOf(storage.componentType, accessor);
    const int view = where["bufferView"].toInt(-1);
    const QByteArray bytes = bytesOfView(gltf, view);
    const auto length = static_cast<std::size_t>(bytes.size());
    const std::size_t offset = sizeIn(where, "byteOffset", 0);
    const std::size_t packed = size * storage.width;
    const std::size_t stride = std::max(strideOf(gltf, view), packed);
    if (storage.count == 0) return {};
    if (offset > length || storage.count > length || (storage.count - 1) * stride + packed > length - offset) {
        throw BrokenGltf(Files::tr("accessor %1 reaches past the end of its buffer view").arg(accessor));
    }
    std::vector<double> numbers(storage.count * storage.width);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const std::size_t place = offset + index / storage.width * stride + index % storage.width * size;
        numbers[index] = read(bytes.constData() + place, storage.normalized);
        if (!std::isfinite(numbers[index]))
            throw BrokenGltf(Files::tr("accessor %1 holds a number that is not finite").arg(accessor));
    }
    return numbers;
}

}  // namespace

QByteArray bytesOfView(const Gltf& gltf, int view) {
    const QJsonValue& range = itemOf(gltf.bufferViews, view, "buffer view");
    const QByteArray& data = itemOf(gltf.buffers, range["buffer"].toInt(-1), "buffer");
    const auto size = static_cast<std::size_t>(data.size());
    const std::size_t offset = sizeIn(range, "byteOffset", 0);
    const std::size_t length = sizeIn(range, "byteLength");
    if (offset > size || length > size - offset)
        throw BrokenGltf(Files::tr("buffer view %1 reaches past the end of its buffer").arg(view));
    return QByteArray::fromRawData(data.constData() + offset, static_cast<qsizetype>(length));
}

QVector4D Elements::at(std::size_t element) const {
    QVector4D first{1, 1, 1, 1};
    for (std::size_t part = 0; part < std::min<std::size_t>(width, 4); ++part)
        first[static_cast<int>(part)] = static_cast<float>(numbers[element * width + part]);
    return first;
}

Elements elementsOf(const Gltf& gltf, int accessor) {
    const QJsonValue& source = itemOf(gltf.accessors, accessor, "accessor");
    const std::size_t count = sizeIn(source, "count");
    if (count > 3 * kMaxTriangles)
        throw BrokenGltf(
            Files::tr("accessor %1 is too long for a model of at most %2 triangles").arg(accessor).arg(kMaxTriangles));
    const std::size_t width = widthOf(source["type"].toString(), accessor);
    Storage storage{source["componentType"].toInt(), source["normalized"].toBool(), count, width};
    Elements elements{width, source["bufferView"].toInt(-1) < 0 ? std::vector<double>(count * width)
                                                                : storedNumbers(gltf, source, storage, accessor)};
    const QJsonValue sparse = source["sparse"];
    if (!sparse.isObject()) return elements;

    storage.count = sizeIn(sparse, "count");
    const std::vector<double> values = storedNumbers(gltf, sparse["values"], storage, accessor);
    const Storage indices{sparse["indices"]["componentType"].toInt(), false, storage.count};
    const double* value = values.data();
    for (const double index : storedNumbers(gltf, sparse["indices"], indices, accessor)) {
        if (index < 0 || index >= static_cast<double>(count))
            throw BrokenGltf(Files::tr("accessor %1 has a sparse index past its end").arg(accessor));
        std::copy_n(value, width, &elements.numbers[static_cast<std::size_t>(index) * width]);
        value += width;
    }
    return elements;
}

}  // namespace mazewright::model
