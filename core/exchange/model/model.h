#pragma once

#include <array>

#include <QVector3D>

#include "core/exchange/model/reading.h"
#include "core/exchange/model/texture.h"

namespace mazewright::model {

/// Colours are linear, not sRGB.
struct Finish {
    enum class Alpha { Ignored, Cutout, Blended };

    QVector4D color{1, 1, 1, 1};
    Texture texture;
    QVector3D glow;
    Texture glowTexture;
    Alpha alpha = Alpha::Ignored;
    float cutoff = 0.5F;
    bool isLit = true;
    bool isTwoSided = true;  ///< If not, its faces cannot be seen from behind.
};

struct Corner {
    QVector3D position;
    QVector3D normal;  ///< Zero on a flat face.
    QVector2D uv;      ///< From the top left of the texture.
    QVector4D color{1, 1, 1, 1};
    QVector2D glowUv = {};
};

struct Triangle {
    std::array<std::uint32_t, 3> corners{};  ///< Counter-clockwise from the front.
    std::uint32_t finish = 0;
};

/// Triangles with all transforms applied. Y is up, and the front looks along +Z.
struct Model {
    std::vector<Corner> corners;
    std::vector<Triangle> triangles;
    std::vector<Finish> finishes;
};

/// Reads a glTF, GLB or OBJ file, known by its content. A file that holds only looks may be missing, with a warning.
Result<Model> readModel(Reading& reading);

Result<Model> readGltf(const QByteArray& bytes, Reading& reading);
Result<Model> readObj(const QByteArray& bytes, Reading& reading);

}  // namespace mazewright::model
