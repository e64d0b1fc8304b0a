#include <QtEndian>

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

bool readCompanion(std::vector<unsigned char>* out, std::string* error, const std::string& name, void* context) {
    Reading& reading = *static_cast<Reading*>(context);
    const QString uri = QString::fromStdString(name);
    Result<QByteArray> bytes = reading.companion(uri);
    // Some exporters do write a space as a plus.
    if (!bytes && uri.contains('+')) bytes = reading.companion(QString(uri).replace('+', ' '));
    if (bytes) out->assign(bytes->begin(), bytes->end());
    if (!bytes) *error = bytes.error().message;
    return bytes.has_value();
}

/// TinyGLTF reads a plus in a file's name as a space, as in a web form, unless it is escaped.
QByteArray withPlusesEscaped(QByteArray json) {
    const QByteArray key = "\"uri\"";
    for (qsizetype place = json.indexOf(key); place >= 0; place = json.indexOf(key, place + 1)) {
        const qsizetype first = json.indexOf('"', place + key.size()) + 1;
        const qsizetype end = json.indexOf('"', first);
        if (first == 0 || end < 0) break;
        const QByteArrayView uri(json.constData() + first, end - first);
        const QByteArray between = json.mid(place + key.size(), first - place - key.size() - 1);
        if (between.trimmed() == ":" && !uri.startsWith("data:") && uri.contains('+'))
            json.replace(first, end - first, uri.toByteArray().replace('+', "%2B"));
    }
    return json;
}

QByteArray glbWithPlusesEscaped(QByteArray glb) {
    // Offsets of the file's length, the JSON's length and the JSON.
    constexpr qsizetype kTotalAt = 8;
    constexpr qsizetype kLengthAt = 12;
    constexpr qsizetype kJsonAt = 20;
    if (glb.size() < kJsonAt) return glb;
    const QByteArray json = glb.mid(kJsonAt, qFromLittleEndian<quint32>(glb.constData() + kLengthAt));
    const QByteArray escaped = withPlusesEscaped(json);
    const qsizetype growth = (escaped.size() - json.size() + 3) / 4 * 4;
    if (growth == 0) return glb;
    glb.replace(kJsonAt, json.size(), escaped.leftJustified(json.size() + growth, ' '));
    for (char* length : {glb.data() + kTotalAt, glb.data() + kLengthAt})
        qToLittleEndian(qFromLittleEndian<quint32>(length) + static_cast<quint32>(growth), length);
    return glb;
}

}  // namespace

tinygltf::Model parseGltf(const QByteArray& file, Reading& reading) {
    tinygltf::TinyGLTF parser;
    parser.SetImageLoader(keepImageBytes, nullptr);
    // The library gets no folder and is told that every file exists, which leaves the search to `reading`.
    parser.SetFsCallbacks({.FileExists = [](const std::string&, void*) { return true; },
                           .ExpandFilePath = [](const std::string& name, void*) { return name; },
                           .ReadWholeFile = readCompanion,
                           .WriteWholeFile = nullptr,
                           .user_data = &reading});
    const bool isBinary = file.startsWith("glTF");
    const QByteArray bytes = isBinary ? glbWithPlusesEscaped(file) : withPlusesEscaped(file);
    const auto size = static_cast<unsigned>(bytes.size());
    tinygltf::Model gltf;
    std::string error;
    std::string remarks;
    const bool parsed =
        isBinary ? parser.LoadBinaryFromMemory(&gltf, &error, &remarks,
                                               reinterpret_cast<const unsigned char*>(bytes.data()), size, "")
                 : parser.LoadASCIIFromString(&gltf, &error, &remarks, bytes.data(), size, "");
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

}  // namespace mazewright::model
