#include "core/exchange/import/image/picture.h"

#include "core/exchange/import/image/colors.h"

namespace mazewright {
namespace {

QRgb onPaper(QRgb pixel, QRgb paper) {
    const int alpha = qAlpha(pixel);
    if (alpha == 255) return pixel;
    const auto mixed = [&](int (*channel)(QRgb)) {
        return channel(paper) + (channel(pixel) - channel(paper)) * alpha / 255;
    };
    return qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue));
}

Shade shadeOf(QRgb color) {
    return static_cast<Shade>(qRed(color) / 8 << 10 | qGreen(color) / 8 << 5 | qBlue(color) / 8);
}

}  // namespace

Picture::Picture(const QImage& image, QRgb paper) : rect_(image.rect()) {
    pixels_.resize(static_cast<std::size_t>(pixelsIn(rect_)));
    Shade* next = pixels_.data();
    // Row by row, so that there is no second copy in full colour.
    for (int y = 0; y < image.height(); ++y) {
        const QImage line = image.copy(0, y, image.width(), 1).convertToFormat(QImage::Format_ARGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(line.constBits());
        for (int x = 0; x < rect_.width(); ++x) {
            const QRgb color = onPaper(pixels[x], paper);
            const Shade shade = *next++ = shadeOf(color);
            if (counts_[shade]++ > 0) continue;
            colors_[shade] = color;
            shades_.push_back(shade);
        }
    }
}

bool Picture::hasSoftEdges() const {
    constexpr int kSampleRows = 50;
    constexpr std::size_t kCrispShades = 4;  // Walls, floor and two marks, which may lie side by side.
    if (shades_.size() <= kCrispShades) return false;
    int balance = 0;
    for (int y = 0; y < rect_.height(); y += rect_.height() / kSampleRows + 1) {
        const Shade* pixels = row(y);
        for (int x = 2; x + 1 < rect_.width(); ++x) {
            if (isDark(colors_[pixels[x - 1]]) == isDark(colors_[pixels[x]])) continue;
            // In a crisp picture of one pixel a cell, the shade before the last comes back.
            const bool fades = pixels[x - 2] != pixels[x - 1] && pixels[x - 2] != pixels[x];
            balance += fades || (pixels[x + 1] != pixels[x] && pixels[x + 1] != pixels[x - 1]) ? 1 : -1;
        }
    }
    return balance > 0;
}

}  // namespace mazewright
