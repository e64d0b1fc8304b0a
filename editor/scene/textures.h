#pragma once

#include <QImage>

namespace Qt3DRender {  // NOLINT(readability-identifier-naming)
class QMaterial;
}

namespace mazewright {

enum class Sampling {
    Tiled,      ///< Repeats, and is filtered for distance.
    Clamped,    ///< Filtered for distance.
    Magnified,  ///< Repeats, and is smooth close up; half the work of Tiled.
    Sharp,      ///< Like Tiled, and in squares close up.
    Blended,    ///< Smooth close up, and does not repeat.
    Exact       ///< One texel a pixel.
};

/// Gives a material a texture, or new pixels for the one that it has. The image's top row is at v = 0.
void setImage(Qt3DRender::QMaterial* material, const QImage& image, Sampling sampling, bool anisotropic = false,
              const char* uniform = "image");

}  // namespace mazewright
