#pragma once

#include <QString>

#include "core/exchange/import/image/picture.h"

namespace mazewright {

/// The part of the colour wheel. Black, white and greys have none.
enum class Hue : std::uint8_t { None, Red, Orange, Yellow, Green, Cyan, Blue, Purple, Pink };
constexpr std::size_t kHues = 9;

Hue hueOf(QRgb color);
/// How far from grey it is, from 0 to 255.
int chromaOf(QRgb color);
/// From 0 to 255.
inline int brightnessOf(QRgb color) { return (299 * qRed(color) + 587 * qGreen(color) + 114 * qBlue(color)) / 1000; }
inline bool isDark(QRgb color) { return brightnessOf(color) < 128; }
/// Black and white are 442 apart.
double colorDistance(QRgb one, QRgb other);

/// The colours that a person would tell apart.
struct Palette {
    struct Entry {
        QRgb color = 0;  ///< Its commonest shade.
        int count = 0;
    };
    std::vector<Entry> entries;         ///< The commonest first.
    std::vector<std::uint8_t> entryOf;  ///< By shade.

    /// A plain word such as `red`, or `#rrggbb` where two entries would share the word.
    QString nameOf(std::size_t entry) const;
};

/// A shade joins a commoner one within `radius`.
Palette paletteOf(const Picture& picture, const ShadeCounts& counts, double radius);

}  // namespace mazewright
