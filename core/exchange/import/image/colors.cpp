#include "core/exchange/import/image/colors.h"

#include <array>
#include <cmath>

#include <QColor>

namespace mazewright {
namespace {

QString wordFor(QRgb color) {
    constexpr std::array<const char*, kHues> kWords{"grey", "red",  "orange", "yellow", "green",
                                                    "cyan", "blue", "purple", "pink"};
    const Hue hue = hueOf(color);
    if (hue == Hue::None && brightnessOf(color) < 72) return "black";
    if (hue == Hue::None && brightnessOf(color) > 224) return "white";
    return kWords[static_cast<std::size_t>(hue)];
}

/// Greys on either side of half brightness stay apart, since that is where a map in greys turns solid.
double clusterDistance(QRgb one, QRgb other) {
    const bool straddles = isDark(one) != isDark(other) && qIsGray(one) && qIsGray(other);
    return colorDistance(one, other) + (straddles ? 1000 : 0);
}

}  // namespace

int chromaOf(QRgb color) {
    const auto [least, most] = std::minmax({qRed(color), qGreen(color), qBlue(color)});
    return most - least;
}

Hue hueOf(QRgb color) {
    constexpr int kLeastChroma = 56;
    // The degree at which each ends.
    constexpr auto kWheel = std::to_array<std::pair<int, Hue>>({{18, Hue::Red},
                                                                {45, Hue::Orange},
                                                                {72, Hue::Yellow},
                                                                {165, Hue::Green},
                                                                {195, Hue::Cyan},
                                                                {260, Hue::Blue},
                                                                {310, Hue::Purple},
                                                                {340, Hue::Pink},
                                                                {360, Hue::Red}});
    if (chromaOf(color) < kLeastChroma) return Hue::None;
    const int degrees = QColor(color).hsvHue();
    return std::ranges::find_if(kWheel, [&](const auto& part) { return degrees <= part.first; })->second;
}

double colorDistance(QRgb one, QRgb other) {
    const auto squared = [&](int (*channel)(QRgb)) {
        return (channel(one) - channel(other)) * (channel(one) - channel(other));
    };
    return std::sqrt(squared(qRed) + squared(qGreen) + squared(qBlue));
}

QString Palette::nameOf(std::size_t entry) const {
    const QRgb color = entries[entry].color;
    const auto sharers = std::ranges::count(entries, wordFor(color), [](Entry other) { return wordFor(other.color); });
    return sharers == 1 ? wordFor(color) : QColor(color).name();
}

Palette paletteOf(const Picture& picture, const ShadeCounts& counts, double radius) {
    constexpr std::size_t kMostEntries = 64;
    std::vector<Shade> shades = picture.shades();
    std::erase_if(shades, [&](Shade shade) { return counts[shade] == 0; });
    std::stable_sort(shades.begin(), shades.end(), [&](Shade one, Shade other) { return counts[one] > counts[other]; });
    std::vector<QRgb> seeds;
    const auto distanceTo = [&](Shade shade) {
        return [color = picture.colorOf(shade)](QRgb seed) { return clusterDistance(color, seed); };
    };
    for (const Shade shade : shades) {
        const auto isNear = [&](double distance) { return distance <= radius; };
        if (seeds.size() < kMostEntries && std::ranges::none_of(seeds, isNear, distanceTo(shade)))
            seeds.push_back(picture.colorOf(shade));
    }
    const auto nearest = [&](Shade shade) { return *std::ranges::min_element(seeds, {}, distanceTo(shade)); };
    Palette palette{{}, std::vector<std::uint8_t>(kShades)};
    std::vector<Palette::Entry>& entries = palette.entries;
    const auto entryFor = [&](Shade shade) {
        return std::ranges::find(entries, nearest(shade), &Palette::Entry::color);
    };
    for (const QRgb seed : seeds) entries.push_back({seed});
    for (const Shade shade : shades) entryFor(shade)->count += counts[shade];
    std::stable_sort(entries.begin(), entries.end(), [](auto one, auto other) { return one.count > other.count; });
    for (const Shade shade : shades)
        palette.entryOf[shade] = static_cast<std::uint8_t>(entryFor(shade) - entries.begin());
    return palette;
}

}  // namespace mazewright
