#include "core/exchange/art/textures.h"

#include <array>
#include <vector>

#include "core/exchange/art/patterns.h"

namespace mazewright::art {
namespace {

constexpr int kTextureSide = 256;  ///< Pixels.

constexpr auto kPatterns = std::to_array<std::pair<std::string_view, Pattern>>({
    {"asphalt", asphalt},
    {"brick", brick},
    {"concrete", concrete},
    {"facade", facade},
    {"grass", grass},
    {"hedge", hedge},
    {"lava", lava},
    {"metal", metal},
    {"plaster", plaster},
    {"roof", roof},
    {"sand", sand},
    {"stone", stone},
    {"tiles", tiles},
    {"water", water},
    {"wood", wood},
});

Pattern findPattern(std::string_view name) {
    for (const auto& [known, pattern] : kPatterns) {
        if (known == name) return pattern;
    }
    return nullptr;
}

std::vector<Texel> texelsOf(Pattern pattern) {
    const auto share = [](int pixel) { return (static_cast<float>(pixel) + 0.5F) / kTextureSide; };
    std::vector<Texel> texels;
    texels.reserve(std::size_t{kTextureSide} * kTextureSide);
    for (int y = 0; y < kTextureSide; ++y) {
        for (int x = 0; x < kTextureSide; ++x) texels.push_back(pattern({share(x), share(y)}));
    }
    return texels;
}

}  // namespace

QImage builtInTexture(std::string_view name) {
    const Pattern pattern = findPattern(name);
    if (pattern == nullptr) return {};
    const std::vector<Texel> texels = texelsOf(pattern);
    const auto at = [&](int x, int y) -> const Texel& {
        constexpr std::size_t kSide = kTextureSide;
        return texels[static_cast<std::size_t>(y) % kSide * kSide + static_cast<std::size_t>(x) % kSide];
    };
    QImage image(kTextureSide, kTextureSide, QImage::Format_RGB32);
    for (int y = 0; y < kTextureSide; ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < kTextureSide; ++x) {
            // The relief is lit from above and a little from the left.
            const float slope = 0.42F * (at(x, y + 1).relief - at(x, y - 1).relief) +
                                0.22F * (at(x + 1, y).relief - at(x - 1, y).relief);
            pixels[x] = packed(at(x, y).color * (1 + std::min(slope, slope * 0.7F)));
        }
    }
    return image;
}

std::optional<QColor> builtInTextureColor(std::string_view name) {
    const Pattern pattern = findPattern(name);
    if (pattern == nullptr) return std::nullopt;
    // A Fibonacci lattice spreads its samples evenly, yet falls in step with no bond of bricks.
    constexpr int kSamples = 233;
    constexpr int kStride = 144;
    Rgb sum;
    for (int sample = 0; sample < kSamples; ++sample) {
        const Spot spot{static_cast<float>(sample) / kSamples,
                        static_cast<float>(sample * kStride % kSamples) / kSamples};
        sum = sum + pattern(spot).color;
    }
    return QColor::fromRgb(packed(sum * (1.0F / kSamples)));
}

QImage placeholderImage() {
    constexpr int kSide = 64;
    constexpr int kSquare = 16;
    QImage image(kSide, kSide, QImage::Format_RGB32);
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            image.setPixel(x, y, (x / kSquare + y / kSquare) % 2 == 0 ? 0xffd24fc0 : 0xff3a3340);
        }
    }
    return image;
}

}  // namespace mazewright::art
