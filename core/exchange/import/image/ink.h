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

/// Pixels: the width that a third of the gaps between ink do not exceed. 0 if there are none.
int narrowGapOf(const Ink& ink);

/// The value that this share of them does not exceed. 0 if there are none.
template <class Value>
Value quantileOf(std::vector<Value> values, double share) {
    if (values.empty()) return 0;
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

}  // namespace mazewright
