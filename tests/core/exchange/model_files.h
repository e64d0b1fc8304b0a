#pragma once

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright::test {

inline QByteArray pngOf(const QImage& image) {
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

/// Builds a glTF file by hand. Accessor 0 holds the corners of a unit square that looks along +Z, from (0, 0, 0) to
/// (1, 1, 0); accessor 1 its two triangles; and accessor 2 the coordinates that lay a picture on it upright.
class GltfFile {
public:
    GltfFile() {
        addAccessor<float>({0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}, 3);
        addAccessor<quint16>({0, 1, 2, 0, 2, 3}, 1);
        addAccessor<float>({0, 1, 1, 1, 1, 0, 0, 0}, 2);
    }

    int addView(const QByteArray& bytes) {
        views_ << QJsonObject{{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}};
        buffer_ += bytes.leftJustified((bytes.size() + 3) / 4 * 4, '\0');
        return static_cast<int>(views_.size()) - 1;
    }

    template <class Number>
    void addAccessor(const std::vector<Number>& numbers, int width, bool normalized = false) {
        const int view = addView(
            {reinterpret_cast<const char*>(numbers.data()), static_cast<qsizetype>(numbers.size() * sizeof(Number))});
        const int type = sizeof(Number) == 4 ? 5126 : sizeof(Number) == 2 ? 5123 : 5121;
        accessors_ << QJsonObject{{"bufferView", view},
                                  {"componentType", type},
                                  {"normalized", normalized},
                                  {"count", static_cast<int>(numbers.size()) / width},
                                  {"type", width == 1    ? "SCALAR"
                                           : width == 16 ? "MAT4"
                                                         : "VEC" + QString::number(width)}};
    }

    /// `members` are the top-level keys beside the buffers, views and accessors.
    QByteArray text(const QByteArray& members, bool embedded = true) const {
        QJsonObject root = QJsonDocument::fromJson('{' + members + '}').object();
        if (root.isEmpty()) qFatal("The test's own JSON is broken");
        QJsonObject buffer{{"byteLength", buffer_.size()}};
        if (embedded) buffer["uri"] = "data:application/octet-stream;base64," + QString(buffer_.toBase64());
        root["asset"] = QJsonObject{{"version", "2.0"}};
        root["buffers"] = QJsonArray{buffer};
        root["bufferViews"] = views_;
        root["accessors"] = accessors_;
        return QJsonDocument(root).toJson(QJsonDocument::Compact);
    }

    QByteArray binary(const QByteArray& members) const {
        const auto word = [](qsizetype number) {
            return QByteArray{}.append(char(number)).append(char(number >> 8)).append(char(number >> 16)).append('\0');
        };
        QByteArray json = text(members, false);
        json = json.leftJustified((json.size() + 3) / 4 * 4, ' ');
        const QByteArray chunks = word(json.size()) + "JSON" + json + word(buffer_.size()) + "BIN" + '\0' + buffer_;
        return "glTF" + word(2) + word(chunks.size() + 12) + chunks;
    }

private:
    QByteArray buffer_;
    QJsonArray views_;
    QJsonArray accessors_;
};

/// The four sides of a box, 1 x 2 x 1, away from the origin: red toward +Z, green +X, blue -Z and yellow -X.
inline const QByteArray kPillarObj = R"(mtllib pillar colours.mtl
v 10 5 1
v 11 5 1
v 11 5 0
v 10 5 0
v 10 7 1
v 11 7 1
v 11 7 0
v 10 7 0
usemtl red
f 1 2 6 5
usemtl green
f 2 3 7 6
usemtl blue
f 3 4 8 7
usemtl yellow
f -5 -8 -4 -1
)";
inline const QByteArray kPillarMtl =
    "newmtl red\nKd 1 0 0\nnewmtl green\nKd 0 1 0\nnewmtl blue\nKd 0 0 1\nnewmtl yellow\nKd 1 1 0\n";

}  // namespace mazewright::test
