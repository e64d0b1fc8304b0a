#pragma once

#include <QImage>
#include <QRect>

namespace mazewright {

/// Where the cells of a picture lie.
struct PixelGrid {
    QRect area;  ///< Pixels. What is outside is a light margin.
    int columns = 0;
    int rows = 0;
    bool isExact = true;  ///< Whether every pixel of a cell is alike.
    bool isFound = true;  ///< If not, the cells are the pixels, or the largest squares that keep them all.
};

/// The coarsest grid of square cells that keeps the picture. `dark` has a byte a pixel, 1 or 0.
/// A blurred picture may have round corners and a few stray pixels.
PixelGrid findPixelGrid(const QImage& dark, bool isBlurred);

}  // namespace mazewright
