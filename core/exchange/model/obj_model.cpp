#include <tiny_obj_loader.h>

#include "core/base/number_text.h"
#include "core/exchange/messages.h"
#include "core/exchange/model/model.h"
#include "core/exchange/model/polygon.h"

namespace mazewright::model {
namespace {

constexpr qsizetype kMaxFaceCorners = 4096;  // Cutting a face into triangles takes the square of this.

/// tinyobjloader ends a material's name at a space in one file and not in the other, so each becomes one word.
QByteArray withOneWordName(const QByteArray& line) {
    const qsizetype space = line.indexOf(' ');
    return line.left(space + 1) + line.sliced(space + 1).toHex();
}

/// An OBJ file as tinyobjloader reads it rightly. It would take a broken number for 0, and leave out a broken face.
class ObjText {
public:
    /// Says what is wrong with the line, if anything.
    std::optional<QString> add(const QByteArray& line) {
        if (line.startsWith("f ")) return addFace(line.split('#').front().trimmed().split(' ').sliced(1));
        if (line.startsWith("mtllib ")) libraries.push_back(QString::fromUtf8(line.sliced(7)));
        if (line.startsWith("v ")) {
            const QList<QByteArray> words = line.split(' ');
            const auto number = [&](qsizetype part) { return parseNumber(words.value(part).toStdString()); };
            const auto [x, y, z] = std::array{number(1), number(2), number(3)};
            if (!x || !y || !z) return Files::tr("a vertex needs three numbers, such as `v 0 1.5 -2`");
            places.push_back({*x, *y, *z});
        }
        text.append(line.startsWith("usemtl ") ? withOneWordName(line) : line).append('\n');
        return std::nullopt;
    }

    QByteArray text;
    QStringList libraries;
    std::vector<Vec3> places;
    std::size_t triangles = 0;

private:
    std::optional<QString> addFace(const QList<QByteArray>& corners) {
        if (corners.size() > kMaxFaceCorners)
            return Files::tr("this face has more than the limit of %1 corners").arg(kMaxFaceCorners);
        const qint64 known = std::ssize(places);
        std::vector<Vec3> polygon;
        for (const QByteArray& word : corners) {
            const qint64 vertex = word.left(word.indexOf('/') < 0 ? word.size() : word.indexOf('/')).toLongLong();
            if (vertex == 0 || vertex < -known || vertex > known) {
                return Files::tr("this face uses vertex `%1`, but only vertices 1 to %2 come before it")
                    .arg(QString::fromUtf8(word.left(40)), QString::number(known));
            }
            polygon.push_back(places[static_cast<std::size_t>(vertex > 0 ? vertex - 1 : known + vertex)]);
        }
        for (const auto& triangle : triangulated(polygon)) {
            text.append('f');
            for (const std::size_t corner : triangle) text.append(' ').append(corners[static_cast<qsizetype>(corner)]);
            text.append('\n');
            ++triangles;
        }
        return std::nullopt;
    }
};

Result<ObjText> objTextOf(const QByteArray& bytes, const Reading& reading) {
    ObjText obj;
    int number = 0;
    for (qsizetype start = 0, end = 0; start < bytes.size(); start = end + 1) {
        end = bytes.indexOf('\n', start);
        if (end < 0) end = bytes.size();
        ++number;
        if (const auto fault = obj.add(bytes.sliced(start, end - start).simplified())) return refusal(*fault, number);
        if (const auto objection = reading.objectionTo(obj.triangles)) return refusal(*objection);
    }
    if (obj.places.empty()) return refusal(Files::tr("this is not a glTF, GLB or OBJ model"));
    return obj;
}

/// All the material files as one text. A `mtllib` line holds one name with spaces, or several without.
std::string materialText(QStringList libraries, Reading& reading) {
    libraries.removeDuplicates();
    QByteArray text;
    for (const QString& names : libraries) {
        QByteArray found = reading.companion(names).value_or(QByteArray());
        if (found.isEmpty()) {
            for (const QString& name : names.split(' ')) found += reading.companion(name).value_or(QByteArray()) + '\n';
        }
        if (found.trimmed().isEmpty())
            reading.warn(Files::tr("the material file `%1` is missing, so its colours are left out").arg(names));
        for (const QByteArray& line : found.replace("\xEF\xBB\xBF", "").replace('\r', '\n').split('\n'))
            text += (line.simplified().startsWith("newmtl ") ? withOneWordName(line.simplified()) : line) + '\n';
    }
    return text.toStdString();
}

QVector4D linearColor(const float* srgb) { return {toLinear(srgb[0]), toLinear(srgb[1]), toLinear(srgb[2]), 1}; }

/// `images` holds those that have been read, since many materials may share one.
Texture objTexture(const std::string& name, const tinyobj::texture_option_t& option, Reading& reading,
                   std::map<std::string, QImage>& images) {
    Texture texture;
    const QString path = QString::fromStdString(name);
    if (!images.contains(name)) images[name] = reading.image(reading.companion(path).value_or(QByteArray()), path);
    texture.image = images.at(name);
    // OBJ's v runs up the picture.
    texture.placement = {option.scale[0], 0, 0, -option.scale[1], option.origin_offset[0], 1 - option.origin_offset[1]};
    if (option.clamp) texture.wrapAcross = texture.wrapDown = Texture::Wrap::Clamp;
    return texture;
}

Finish finishOf(const tinyobj::material_t& material, Reading& reading, std::map<std::string, QImage>& images) {
    Finish finish;
    finish.color = linearColor(material.diffuse);
    finish.glow = linearColor(material.emission).toVector3D();
    if (!material.emissive_texname.empty()) {
        finish.glowTexture = objTexture(material.emissive_texname, material.emissive_texopt, reading, images);
        if (finish.glow.isNull()) finish.glow = {1, 1, 1};
        if (finish.glowTexture.image.isNull()) finish.glow = {};
    }
    if (!material.diffuse_texname.empty()) {
        finish.texture = objTexture(material.diffuse_texname, material.diffuse_texopt, reading, images);
        // Beside a texture, a grey Kd is an exporter's or the loader's default, not a tint.
        const bool isGrey = material.diffuse[0] == material.diffuse[1] && material.diffuse[1] == material.diffuse[2];
        if (isGrey && !finish.texture.image.isNull()) finish.color = {1, 1, 1, 1};
        if (!finish.texture.isOpaque()) finish.alpha = Finish::Alpha::Cutout;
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
    if (const float* uv = entry(lists.texcoords, index.texcoord_index, 2)) corner.uv = corner.glowUv = {uv[0], uv[1]};
    return corner;
}

}  // namespace

Result<Model> readObj(const QByteArray& bytes, Reading& reading) {
    const Result<ObjText> obj = objTextOf(bytes, reading);
    if (!obj) return failure(obj.error());
    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(obj->text.toStdString(), materialText(obj->libraries, reading))) {
        return refusal(
            Files::tr("this OBJ file cannot be read: %1").arg(QString::fromStdString(reader.Error()).simplified()));
    }
    Model model;
    std::map<std::string, QImage> images;
    for (const tinyobj::material_t& material : reader.GetMaterials())
        model.finishes.push_back(finishOf(material, reading, images));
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
    }
    return model;
}

}  // namespace mazewright::model
