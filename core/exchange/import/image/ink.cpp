#include "core/exchange/import/image/ink.h"

#include <cmath>
#include <numeric>

namespace mazewright {
namespace {

using Tone = Ink::Tone;

template <class ToneOf>
Ink inkBy(const Picture& picture, QRgb ground, QRgb color, ToneOf toneOf) {
    Ink ink{&picture, ground, color};
    for (const Shade shade : picture.shades()) ink.tones[shade] = toneOf(picture.colorOf(shade));
    return ink;
}

/// Smoothing mixes ink with the ground. A pixel is ink if it is such a mix, with at least `strength` of the colour.
Ink mixedInk(const Picture& picture, QRgb ground, QRgb color, double strength) {
    constexpr double kLeastTint = 45;  // How far from any mix a pixel of a third colour lies: this, or a share.
    constexpr double kTintShare = 0.22;
    const double contrast = colorDistance(ground, color);
    return inkBy(picture, ground, color, [&](QRgb pixel) {
        const double fromGround = colorDistance(pixel, ground);
        const double fromInk = colorDistance(pixel, color);
        const double along = (fromGround * fromGround - fromInk * fromInk + contrast * contrast) / (2 * contrast);
        const double aside = std::sqrt(std::max(fromGround * fromGround - along * along, 0.0));
        if (aside > std::max(kLeastTint, kTintShare * fromGround)) return Tone::Other;
        return along >= strength * contrast ? Tone::Ink : Tone::Ground;
    });
}

/// For walls in several colours.
Ink anyInk(const Picture& picture, QRgb ground, QRgb color) {
    constexpr double kLeastContrast = 100;
    return inkBy(picture, ground, color,
                 [&](QRgb pixel) { return colorDistance(pixel, ground) > kLeastContrast ? Tone::Ink : Tone::Ground; });
}

/// The commonest colours that have this share of the picture.
std::vector<QRgb> mainColors(const Picture& picture, const Palette& palette, std::size_t most, double share) {
    std::vector<QRgb> colors;
    for (const Palette::Entry& entry : palette.entries) {
        if (colors.size() < most && entry.count >= share * pixelsIn(picture.rect())) colors.push_back(entry.color);
    }
    return colors;
}

}  // namespace

double Ink::shareOf(QRect area) const {
    int covered = 0;
    forEachPixel(area, [&](QPoint pixel) { covered += covers(pixel) ? 1 : 0; });
    return area.isEmpty() ? 0 : covered / pixelsIn(area);
}

QImage Ink::plane(QRect area) const {
    QImage bytes(area.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < area.height(); ++y) {
        const Shade* row = picture->row(area.top() + y) + area.left();
        std::transform(row, row + area.width(), bytes.scanLine(y),
                       [&](Shade shade) { return tones[shade] == Tone::Ink; });
    }
    return bytes;
}

Ink darkInk(const Picture& picture) {
    return inkBy(picture, 0xffffffff, 0xff000000, [](QRgb pixel) { return isDark(pixel) ? Tone::Ink : Tone::Ground; });
}

std::vector<Ink> likelyInks(const Picture& picture, const Palette& palette) {
    // The first keeps a line that smoothing has spread over two pixels. The second drops grey lines behind the walls.
    constexpr std::array kStrengths{0.4, 0.75};
    constexpr std::size_t kMostColors = 4;
    std::vector<Ink> inks;
    const auto add = [&](Ink ink) {
        const auto isSame = [&](const Ink& other) {
            return std::ranges::all_of(picture.shades(), [&](Shade shade) {
                return (ink.tones[shade] == Tone::Ink) == (other.tones[shade] == Tone::Ink);
            });
        };
        if (std::ranges::none_of(inks, isSame)) inks.push_back(std::move(ink));
    };
    for (const QRgb ground : mainColors(picture, palette, 2, 0.1)) {
        std::vector<QRgb> colors = mainColors(picture, palette, 16, 0.001);
        std::erase(colors, ground);
        // The commonest few, and the one that stands out most, which may be rarer than each tint of a shaded floor.
        const auto contrast = [&](QRgb color) { return colorDistance(color, ground); };
        if (colors.size() > kMostColors) {
            colors[kMostColors - 1] =
                *std::ranges::max_element(colors.begin() + kMostColors - 1, colors.end(), {}, contrast);
            colors.resize(kMostColors);
        }
        std::ranges::sort(colors, std::greater(), contrast);
        for (const QRgb color : colors) {
            for (const double strength : kStrengths) add(mixedInk(picture, ground, color, strength));
        }
        if (!colors.empty()) add(anyInk(picture, ground, colors.front()));
    }
    // Each costs several passes over the picture, so a huge one gets only the likeliest.
    constexpr double kMostPixels = 80e6;
    inks.resize(std::min(inks.size(), static_cast<std::size_t>(kMostPixels / pixelsIn(picture.rect()))));
    return inks;
}

int quantileIn(std::vector<int> counts, double share) {
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return static_cast<int>(std::ranges::lower_bound(counts, share * counts.back()) - counts.begin());
}

int narrowGapOf(const Ink& ink) {
    constexpr int kSampleRows = 100;
    const QRect all = ink.picture->rect();
    std::vector<int> pixelsByGap(static_cast<std::size_t>(all.width()));
    // An odd step, so that it meets both the rows of cells and the rows of walls.
    for (int y = 0; y < all.height(); y += all.height() / kSampleRows | 1) {
        int last = 0;
        ink.forEachRun(all, y, [&](int first, int end) {
            if (last > 0) pixelsByGap[static_cast<std::size_t>(first - last)] += first - last;
            last = end;
        });
    }
    return quantileIn(std::move(pixelsByGap), 0.1);
}

}  // namespace mazewright
