#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>
#include <QtEndian>

#include "core/exchange/model/gltf_parts.h"

namespace mazewright::model {
namespace {

[[noreturn]] void refuseAsUnreadable(const QString& cause) {
    throw BrokenGltf(Files::tr("this glTF file cannot be read: %1").arg(cause));
}

[[noreturn]] void refuseFirstVersion() { throw BrokenGltf(Files::tr("this is glTF 1; export the model as glTF 2.0")); }

struct Chunks {
    QByteArray json;
    QByteArray binary = {};
};

/// A GLB is its magic, version and length, and then chunks, each after its own length and type. Words have 4 bytes.
Chunks chunksOfGlb(const QByteArray& glb) {
    const auto bytesAt = [&](qsizetype place, qsizetype length) {
        if (length > glb.size() - place) refuseAsUnreadable(Files::tr("it is cut short"));
        return glb.mid(place, length);
    };
    const auto wordAt = [&](qsizetype place) -> qsizetype {
        return qFromLittleEndian<quint32>(bytesAt(place, 4).constData());
    };
    if (wordAt(4) == 1) refuseFirstVersion();
    if (bytesAt(16, 4) != "JSON") refuseAsUnreadable(Files::tr("its first chunk is not JSON"));
    Chunks chunks{bytesAt(20, wordAt(12))};
    const qsizetype next = 20 + chunks.json.size();
    if (next < wordAt(8) && bytesAt(next + 4, 4).startsWith("BIN")) chunks.binary = bytesAt(next + 8, wordAt(next));
    return chunks;
}

QJsonObject parsedJson(const QByteArray& text) {
    // Some exporters pad with zeros.
    const QByteArray json = text.contains('\0') ? text.left(text.indexOf('\0')) : text;
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        refuseAsUnreadable(
            Files::tr("%1 on line %2").arg(error.errorString()).arg(json.left(error.offset).count('\n') + 1));
    }
    return document.object();
}

void refuseUnsupported(const QJsonObject& root) {
    const QJsonValue version = root["asset"]["version"];
    if (version.toString().startsWith('1')) refuseFirstVersion();
    if (!version.isString()) refuseAsUnreadable(Files::tr("it has no `asset` with a `version`"));
    for (const QJsonValue& extension : listIn(root["extensionsRequired"])) {
        const QString name = extension.toString();
        const bool harmless = name.startsWith("KHR_materials_") || name == "KHR_lights_punctual";
        if (!harmless && name != "KHR_texture_transform" && name != "KHR_mesh_quantization") {
            throw BrokenGltf(
                Files::tr("the model needs the extension %1, which is not supported; export it without").arg(name));
        }
    }
}

/// Empty when the URI holds the bytes themselves.
QString fileNameIn(const QString& uri) {
    return uri.startsWith("data:") ? QString() : QUrl::fromPercentEncoding(uri.toUtf8());
}

Result<QByteArray> bytesAtUri(const QString& uri, Reading& reading) {
    if (uri.startsWith("data:")) {
        const qsizetype comma = uri.indexOf(',');
        const QByteArray data = QByteArray::fromPercentEncoding(QStringView(uri).mid(comma + 1).toLatin1());
        return QStringView(uri).left(comma).endsWith(u";base64", Qt::CaseInsensitive) ? QByteArray::fromBase64(data)
                                                                                      : data;
    }
    QString name = fileNameIn(uri);
    Result<QByteArray> bytes = reading.companion(name);
    if (!bytes && name != uri) bytes = reading.companion(uri);  // A bare percent sign.
    // Some exporters write a space as a plus, as in a web form.
    if (!bytes && name.contains('+')) bytes = reading.companion(name.replace('+', ' '));
    return bytes;
}

/// A buffer without a URI is the binary chunk of a GLB.
QByteArray bytesOfBuffer(const QJsonValue& buffer, std::size_t index, const QByteArray& binary, Reading& reading) {
    const QString uri = buffer["uri"].toString();
    const QString file = fileNameIn(uri);
    const QString name = file.isEmpty() ? QString::number(index) : '`' + file.left(200) + '`';
    const Result<QByteArray> bytes = uri.isEmpty() ? binary : bytesAtUri(uri, reading);
    if (!bytes) refuseAsUnreadable(Files::tr("buffer %1: %2").arg(name, QString::fromStdString(bytes.error().message)));
    if (std::cmp_less(bytes->size(), sizeIn(buffer, "byteLength")))
        refuseAsUnreadable(Files::tr("buffer %1 is shorter than its `byteLength`").arg(name));
    return *bytes;
}

/// One that is missing has no bytes, and is reported if a colour needs it.
GltfImage imageOf(const QJsonValue& image, std::size_t index, Reading& reading) {
    const QString uri = image["uri"].toString();
    const QString file = fileNameIn(uri);
    return {.name = file.isEmpty() ? QString::number(index) : file,
            .view = image["bufferView"].toInt(-1),
            .bytes = uri.isEmpty() ? QByteArray() : bytesAtUri(uri, reading).value_or(QByteArray())};
}

}  // namespace

std::vector<QJsonValue> listIn(const QJsonValue& list) {
    const QJsonArray array = list.toArray();
    return {array.begin(), array.end()};
}

std::vector<int> indicesIn(const QJsonValue& list) {
    std::vector<int> indices;
    for (const QJsonValue& index : listIn(list)) indices.push_back(index.toInt(-1));
    return indices;
}

Elements numbersIn(const QJsonValue& list, std::size_t count) {
    const std::vector<QJsonValue> values = listIn(list);
    Elements element{count, {}};
    if (values.size() != count || !std::ranges::all_of(values, &QJsonValue::isDouble)) return element;
    for (const QJsonValue& value : values) element.numbers.push_back(value.toDouble());
    return element;
}

std::size_t sizeIn(const QJsonValue& owner, const char* key, qint64 otherwise) {
    const QJsonValue value = owner[QLatin1String(key)];
    const qint64 size = value.isUndefined() || value.isNull() ? otherwise : value.toInteger(-1);
    if (size < 0) refuseAsUnreadable(Files::tr("a `%1` is missing, negative or not a whole number").arg(key));
    return static_cast<std::size_t>(size);
}

Gltf parseGltf(const QByteArray& file, Reading& reading) {
    const Chunks chunks = file.startsWith("glTF") ? chunksOfGlb(file) : Chunks{file};
    const QJsonObject root = parsedJson(chunks.json);
    refuseUnsupported(root);
    Gltf gltf{.scene = root["scene"].toInt(),
              .scenes = listIn(root["scenes"]),
              .nodes = listIn(root["nodes"]),
              .skins = listIn(root["skins"]),
              .meshes = listIn(root["meshes"]),
              .materials = listIn(root["materials"]),
              .textures = listIn(root["textures"]),
              .samplers = listIn(root["samplers"]),
              .accessors = listIn(root["accessors"]),
              .bufferViews = listIn(root["bufferViews"])};
    for (const QJsonValue& buffer : listIn(root["buffers"]))
        gltf.buffers.push_back(bytesOfBuffer(buffer, gltf.buffers.size(), chunks.binary, reading));
    // Even those that no colour needs, so that `reading` knows all of the model's files.
    for (const QJsonValue& image : listIn(root["images"]))
        gltf.images.push_back(imageOf(image, gltf.images.size(), reading));
    return gltf;
}

}  // namespace mazewright::model
