#pragma once

#include <QImage>
#include <QTransform>
#include <QVector2D>
#include <QVector4D>

namespace mazewright::model {

/// Between sRGB and linear light, both from 0 to 1.
float toLinear(float srgb);
float toSrgb(float linear);

struct Texture {
    enum class Wrap { Repeat, Clamp, Mirror };

    QImage image;  ///< As ARGB32. Without one, the texture is white.
    Wrap wrapAcross = Wrap::Repeat;
    Wrap wrapDown = Wrap::Repeat;
    bool isSmooth = true;
    QTransform placement;

    /// Linear colour and alpha.
    QVector4D at(QVector2D uv) const;
    bool isOpaque() const;
};

}  // namespace mazewright::model
