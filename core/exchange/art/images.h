#pragma once

#include <QColor>
#include <QImage>

#include "core/level/level.h"

namespace mazewright {

/// Scaled down to `maxSide` pixels. Null when the file cannot be read.
QImage readImage(const std::string& path, int maxSide);

/// The tinted, seamless texture of a material, with any alpha. An unknown material or an unreadable image gives a
/// placeholder.
QImage materialImage(const Settings& settings, const std::string& material);
enum class Clearness { Opaque, CutOut, Blended };
/// An image with holes and no partly clear patches is cut out, whether or not the material says so.
Clearness clearnessOf(const Settings& settings, const std::string& material);

/// One colour that stands for a material, on the plan and from far away. Cheap for built-in materials.
QColor materialColor(const Settings& settings, const std::string& material);

constexpr int kMaxSheetSide = 8192;  ///< Pixels. A larger sheet is scaled down when it is read.

struct SheetImage {
    QImage image;  ///< With alpha.
    int frames = 1;
    int columns = 1;

    int rows() const { return (frames + columns - 1) / columns; }
    QImage firstFrame() const {
        return image.copy(0, 0, qMax(image.width() / columns, 1), qMax(image.height() / rows(), 1));
    }
};

/// An unknown sheet or an unreadable image gives a placeholder of one frame.
SheetImage sheetImage(const Settings& settings, const std::string& sheet);

/// Gives clear pixels the colour of what is near them. Texture filtering would blend their black into the outline.
QImage withoutFringes(const QImage& source);

}  // namespace mazewright
