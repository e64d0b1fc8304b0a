
#include <QDir>

#include <tiny_obj_loader.h>

#include "core/base/number_text.h"
#include "core/exchange/files.h"
#include "core/exchange/messages.h"
#include "core/exchange/model/model.h"

namespace mazewright::model {
namespace {

/// The bytes of a file that a model names. Exporters often write a path of their own machine, with backslashes.
QByteArray companionFile(const QString& folder, const std::string& name) {
    const QString path = QString::fromStdString(name).replace('\\', '/').trimmed();
    const auto asNamed = readFile(QDir(folder).filePath(path));
    return asNamed ? *asNamed : readFile(QDir(folder).filePath(path.section('/', -1))).value_or(QByteArray());
}

/// tinyobjloader reads a broken number as 0, and leaves out a broken face, so look first. Returns the material files.
Result<std::vector<std::string>> checkObjLines(const QByteArray& bytes) {
    std::vector<std::string> libraries;
    int number = 0;
    qint64 vertices = 0;
    for (qsizetype start = 0, end = 0; start < bytes.size(); start = end + 1) {
        end = bytes.indexOf('\n', start);
        if (end < 0) end = bytes.size();
        const QByteArray line = bytes.sliced(start, end - start).simplified();
        ++number;
        if (line.startsWith("mtllib ")) libraries.push_back(line.sliced(7).toStdString());
        if (line.startsWith("v ")) {
            const QList<QByteArray> words = line.split(' ');
            for (qsizetype part = 1; part <= 3; ++part) {
                if (!parseNumber(words.value(part).toStdString()))
                    return refusal(Files::tr("a vertex needs three numbers, such as `v 0 1.5 -2`"), number);
            }
            ++vertices;
        } else if (line.startsWith("f ")) {
            for (const QByteArray& word : line.split('#').front().trimmed().split(' ').sliced(1)) {
                const qint64 vertex = word.split('/').front().toLongLong();
                if (vertex != 0 && vertex >= -vertices && vertex <= vertices) continue;
                return refusal(Files::tr("this face uses vertex `%1`, but only vertices 1 to %2 come before it")
                                   .arg(QString::fromUtf8(word.left(40)))
                                   .arg(vertices),
                               number);
            }
        }
    }
    if (vertices == 0) return refusal(Files::tr("this is not a glTF, GLB or OBJ model"));
    return libraries;
}

/// All the material files as one text. A `mtllib` line holds one name with spaces, or several without.
std::string materialText(const std::vector<std::string>& libraries, const QString& folder, Warnings& warnings) {
    QByteArray text;
    for (const std::string& names : libraries) {
        QByteArray found = companionFile(folder, names);
        if (found.isEmpty()) {
            for (const QByteArray& name : QByteArray::fromStdString(names).split(' '))
                found += companionFile(folder, name.toStdString()) + '\n';
        }
        if (found.trimmed().isEmpty()) {
            warnings.push_back(diagnostic(
                Files::tr("the material file `%1` is missing, so its colours are left out").arg(names.c_str())));
        }
        text += found + '\n';
    }
    return text.toStdString();
}

QVector4D linearColor(const float* srgb) { return {toLinear(srgb[0]), toLinear(srgb[1]), toLinear(srgb[2]), 1}; }

Finish finishOf(const tinyobj::material_t& material, const QString& folder, Warnings& warnings) {
    Finish finish;
    finish.color = linearColor(material.diffuse);
    finish.glow = linearColor(material.emission).toVector3D();
    if (const std::string& name = material.diffuse_texname; !name.empty()) {
        Texture& texture = finish.texture;
        texture.image = decodeTexture(companionFile(folder, name));
        if (texture.image.isNull())
            warnings.push_back(
                diagnostic(Files::tr("image `%1` is missing or unreadable, and is left out").arg(name.c_str())));
        const auto& option = material.diffuse_texopt;
        // OBJ's v runs up the picture.
        texture.placement = {
            option.scale[0], 0, 0, -option.scale[1], option.origin_offset[0], 1 - option.origin_offset[1]};
        if (option.clamp) texture.wrapAcross = texture.wrapDown = Texture::Wrap::Clamp;
        // Beside a texture, a grey Kd is an exporter's or the loader's default, not a tint.
        const bool isGrey = material.diffuse[0] == material.diffuse[1] && material.diffuse[1] == material.diffuse[2];
        if (isGrey && !texture.image.isNull()) finish.color = {1, 1, 1, 1};
        finish.alpha = Finish::Alpha::Cutout;
    }
    if (material.dissolve > 0 && material.dissolve < 1) {
        finish.color.setW(material.dissolve);
        finish.alpha = Finish::Alpha::Blended;
    }
    return finish;
}

Corner cornerOf(const tinyobj::attrib_t& lists, const tinyobj::index_t& index) {
    const auto entry = [](const std::vector<float>& list, int place, int width) {
        return place >= 0 && place < std::ssize(list) / width ? list.data() + std::ptrdiff_t{place} * width : nullptr;
    };
    Corner corner;
    if (const float* at = entry(lists.vertices, index.vertex_index, 3)) corner.position = {at[0], at[1], at[2]};
    if (const float* color = entry(lists.colors, index.vertex_index, 3)) corner.color = linearColor(color);
    if (const float* normal = entry(lists.normals, index.normal_index, 3))
        corner.normal = QVector3D(normal[0], normal[1], normal[2]).normalized();
    if (const float* uv = entry(lists.texcoords, index.texcoord_index, 2)) corner.uv = {uv[0], uv[1]};
    return corner;
}

}  // namespace

Result<Model> readObj(const QByteArray& bytes, const QString& folder, Warnings& warnings) {
    const auto libraries = checkObjLines(bytes);
    if (!libraries) return failure(libraries.error());
    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(bytes.toStdString(), materialText(*libraries, folder, warnings))) {
        return refusal(
            Files::tr("this OBJ file cannot be read: %1").arg(QString::fromStdString(reader.Error()).simplified()));
    }
    Model model;
    for (const tinyobj::material_t& material : reader.GetMaterials())
        model.finishes.push_back(finishOf(material, folder, warnings));
    const auto plain = static_cast<int>(model.finishes.size());
    model.finishes.emplace_back();
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        const tinyobj::mesh_t& mesh = shape.mesh;
        for (std::size_t face = 0; face < std::min(mesh.material_ids.size(), mesh.indices.size() / 3); ++face) {
            const auto first = static_cast<std::uint32_t>(model.corners.size());
            for (std::size_t part = 0; part < 3; ++part)
                model.corners.push_back(cornerOf(reader.GetAttrib(), mesh.indices[3 * face + part]));
            const int material = mesh.material_ids[face];
            model.triangles.push_back(
                {{first, first + 1, first + 2},
                 static_cast<std::uint32_t>(material >= 0 && material < plain ? material : plain)});
        }
        if (model.triangles.size() > kMaxTriangles)
            return refusal(Files::tr("the model is larger than the limit of %1 triangles").arg(kMaxTriangles));
    }
    return model;
}

}  // namespace mazewright::model
