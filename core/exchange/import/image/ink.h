#pragma once

#include "core/exchange/import/image/colors.h"

namespace mazewright {

/// One guess at which pixels of a picture draw its walls or lines.
struct Ink {
    enum class Tone : std::uint8_t { Ground, Ink, Other };

    const Picture* picture = nullptr;
    QRgb ground = 0xffffffff;
    QRgb color = 0xff000000;
    std::vector<Tone> tones = std::vector<Tone>(kShades);  ///< By shade.

    Tone at(QPoint pixel) const { return tones[picture->at(pixel)]; }
    bool covers(QPoint pixel) const { return at(pixel) == Tone::Ink; }
    bool coversMarginOf(QRect area) const { return !area.contains(QPoint()) && covers({}); }
    /// Of the pixels of an area.
    double shareOf(QRect area) const;
    /// A byte a pixel: 1 for ink, else 0.
    QImage plane(QRect area) const;

    /// Calls `visit(first, end)` for each stretch of ink in row `y` of an area.
    template <class Visit>
    void forEachRun(QRect area, int y, Visit visit) const {
        const Shade* row = picture->row(y);
        for (int x = area.left(); x <= area.right(); ++x) {
            const int first = x;
            while (x <= area.right() && tones[row[x]] == Tone::Ink) ++x;
            if (x > first) visit(first, x);
        }
    }
};

/// Every pixel below half brightness.
Ink darkInk(const Picture& picture);

/// The main colours on the main grounds, the strongest contrast first. No two cover the same pixels.
std::vector<Ink> likelyInks(const Picture& picture, const Palette& palette);

/// The index that this share of a histogram does not exceed. 0 if it counts nothing.
int quantileIn(std::vector<int> counts, double share);

/// Pixels: the width of the narrow gaps between ink, which hold a tenth of the pixels of all gaps.
int narrowGapOf(const Ink& ink);

}  // namespace mazewright
