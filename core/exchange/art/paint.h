#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mazewright::art {

/// sRGB, from 0 to 1.
struct Rgb {
    float red = 0;
    float green = 0;
    float blue = 0;
};

constexpr Rgb operator+(Rgb a, Rgb b) { return {a.red + b.red, a.green + b.green, a.blue + b.blue}; }
constexpr Rgb operator*(Rgb a, float factor) { return {a.red * factor, a.green * factor, a.blue * factor}; }
constexpr Rgb blend(Rgb from, Rgb to, float share) { return from * (1 - share) + to * share; }
constexpr Rgb hex(std::uint32_t rgb) {
    return Rgb{static_cast<float>(rgb >> 16U), static_cast<float>(rgb >> 8U & 0xffU), static_cast<float>(rgb & 0xffU)} *
           (1.0F / 255);
}

/// Opaque 0xAARRGGBB.
inline std::uint32_t packed(Rgb color) {
    const auto byte = [](float part) { return static_cast<std::uint32_t>(std::clamp(part * 256, 0.0F, 255.0F)); };
    return 0xff000000U | byte(color.red) << 16U | byte(color.green) << 8U | byte(color.blue);
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
inline float ramp(float from, float to, float value) {
    const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

/// A place in one repeat of a texture, from 0 to 1. `u` runs right and `v` down.
struct Spot {
    float u = 0;
    float v = 0;
};

/// From -1 to 1, and always the same for the same arguments.
inline float scatter(int column, int row, int seed) {
    auto bits = static_cast<std::uint32_t>(column) * 0x9e3779b1U + static_cast<std::uint32_t>(row) * 0x85ebca6bU +
                static_cast<std::uint32_t>(seed) * 0xc2b2ae35U;
    bits = (bits ^ bits >> 15U) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 12U) * 0x297a2d39U;
    return static_cast<float>(bits >> 8U) * 0x1p-23F - 1;
}

/// Smooth noise from -1 to 1, with this many bumps across and down one repeat. It has no seam.
float noise(Spot spot, int across, int down, int seed);
/// Three octaves of noise, for stains and mottling.
float mottle(Spot spot, int bumps, int seed);

/// One brick, slab or plank of a regular bond.
struct Unit {
    int column = 0;
    int row = 0;
    float x = 0;      ///< From its centre, in repeats.
    float y = 0;      ///< From its centre, in repeats.
    float inset = 0;  ///< From its nearest joint, in repeats.

    float trait(int seed) const { return scatter(column, row, seed); }
};

/// Each row is shifted by `stagger` units from the one above. Corners are rounded by `rounding` repeats.
Unit unitAt(Spot spot, int columns, int rows, float stagger = 0, float rounding = 0);

/// One of the irregular patches around scattered points: a stone, a leaf, a ripple.
struct Pebble {
    float trait = 0;   ///< From -1 to 1.
    float centre = 0;  ///< Distance to its own point, in patches.
    float inset = 0;   ///< Roughly the distance to its border, in patches.
};

Pebble pebbleAt(Spot spot, int across, int down, int seed);

}  // namespace mazewright::art
