#pragma once

#include <cstring>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QQuaternion>
#include <QVector2D>
#include <QtEndian>

#include "core/exchange/export/exporters.h"
#include "tests/support/scratch_folder.h"

namespace mazewright::test {

/// A `.glb` file, read by the glTF specification and not by the code that wrote it.
struct GlbFile {
    QByteArray bytes;
    QJsonDocument json;
    QByteArray buffer;

    explicit GlbFile(const QString& path) : GlbFile(contentOf(path)) {}
    explicit GlbFile(QByteArray content) : bytes(std::move(content)) {
        if (bytes.isEmpty()) return;
        json = QJsonDocument::fromJson(bytes.mid(20, wordAt(12)));
        buffer = bytes.mid(28 + wordAt(12));
    }

    qsizetype wordAt(qsizetype offset) const { return qFromLittleEndian<quint32>(bytes.constData() + offset); }

    QJsonValue item(const char* list, const QJsonValue& index) const { return json[list][index.toInt(-1)]; }

    QJsonValue named(const char* list, const QString& name) const {
        for (const QJsonValueRef each : json[list].toArray()) {
            if (each.toObject().value("name") == name) return each;
        }
        return QJsonValue::Undefined;
    }

    QByteArray viewOf(const QJsonValue& user) const {
        const QJsonValue view = item("bufferViews", user["bufferView"]);
        return buffer.mid(view["byteOffset"].toInt(), view["byteLength"].toInt());
    }

    template <class Item>
    std::vector<Item> values(const QJsonValue& index) const {
        const QJsonValue accessor = item("accessors", index);
        std::vector<Item> all(static_cast<std::size_t>(accessor["count"].toInt()));
        const QByteArray view = viewOf(accessor);
        if (static_cast<std::size_t>(view.size()) < all.size() * sizeof(Item)) qFatal("An accessor overruns its view");
        if (!all.empty()) std::memcpy(all.data(), view.constData(), all.size() * sizeof(Item));
        return all;
    }

    static QVector3D vectorOf(const QJsonValue& list) {
        return {list[0].toVariant().toFloat(), list[1].toVariant().toFloat(), list[2].toVariant().toFloat()};
    }
    static QQuaternion turnOf(const QJsonValue& node) {
        return {static_cast<float>(node["rotation"][3].toDouble(1)), vectorOf(node["rotation"])};
    }
    static QJsonValue bodyOf(const QJsonValue& node) { return node["extensions"]["OMI_physics_body"]; }

    struct Face {
        std::array<QVector3D, 3> corners;
        std::array<QVector2D, 3> places;  ///< In its texture.
        QVector3D normal;
        QString material;
    };

    /// In its own space.
    std::vector<Face> facesOfMesh(const QJsonValue& index) const {
        std::vector<Face> all;
        for (const QJsonValue primitive : item("meshes", index)["primitives"].toArray()) {
            const auto corners = values<QVector3D>(primitive["attributes"]["POSITION"]);
            const auto normals = values<QVector3D>(primitive["attributes"]["NORMAL"]);
            auto places = values<QVector2D>(primitive["attributes"]["TEXCOORD_0"]);
            places.resize(corners.size());
            const auto indices = values<quint32>(primitive["indices"]);
            const QString material = item("materials", primitive["material"])["name"].toString();
            for (std::size_t first = 0; first < indices.size(); first += 3) {
                const auto three = [&](const auto& list) {
                    return std::array{list.at(indices[first]), list.at(indices[first + 1]),
                                      list.at(indices[first + 2])};
                };
                all.push_back({three(corners), three(places), three(normals)[0], material});
            }
        }
        return all;
    }

    /// In the space of the node's parent.
    std::vector<Face> faces(const QString& name) const {
        const QJsonValue node = named("nodes", name);
        const QQuaternion turn = turnOf(node);
        const QVector3D scale = node["scale"].isArray() ? vectorOf(node["scale"]) : QVector3D(1, 1, 1);
        const QVector3D shift = vectorOf(node["translation"]);
        std::vector<Face> all = facesOfMesh(node["mesh"]);
        for (Face& face : all) {
            for (QVector3D& corner : face.corners) corner = turn.rotatedVector(corner * scale) + shift;
            face.normal = turn.rotatedVector(face.normal);
        }
        return all;
    }

    std::vector<std::array<QVector3D, 3>> triangles(const QString& name) const {
        std::vector<std::array<QVector3D, 3>> all;
        for (const Face& face : faces(name)) all.push_back(face.corners);
        return all;
    }

    /// Of the faces that look up, in square metres.
    double topArea(const QString& name) const {
        double area = 0;
        for (const auto& [a, b, c] : triangles(name)) area += std::max(QVector3D::crossProduct(b - a, c - a).y(), 0.0F);
        return area / 2;
    }

    /// How far a node reaches in a direction.
    double reach(const QString& name, QVector3D direction) const {
        float most = -1e9;
        for (const auto& triangle : triangles(name)) {
            for (const QVector3D corner : triangle) most = std::max(most, QVector3D::dotProduct(corner, direction));
        }
        return most;
    }
};

inline GlbFile glbOf(const Level& level) { return GlbFile(QByteArray::fromStdString(exportGlb({level, "/"}).value())); }

}  // namespace mazewright::test
