#pragma once

#include <array>
#include <cmath>

#include <QColor>

namespace mazewright::test {

inline std::array<double, 3> linearOf(QColor color) {
    std::array<double, 3> parts{color.redF(), color.greenF(), color.blueF()};
    for (double& part : parts) part = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    return parts;
}

inline double luminanceOf(const std::array<double, 3>& linear) {
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
}

/// The contrast ratio of WCAG 2, which asks for 3 between the parts of a graphic.
inline double contrastBetween(QColor a, QColor b) {
    const double ratio = (luminanceOf(linearOf(a)) + 0.05) / (luminanceOf(linearOf(b)) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// CIE L*, from 0 to 100, of a colour seen with deuteranopia: Machado, Oliveira and Fernandes (2009), severity 1.
inline double deuteranopeLightness(QColor color) {
    const auto [r, g, b] = linearOf(color);
    const double light =
        luminanceOf({0.367322 * r + 0.860646 * g - 0.227968 * b, 0.280085 * r + 0.672501 * g + 0.047413 * b,
                     -0.011820 * r + 0.042940 * g + 0.968881 * b});
    return light > 0.008856 ? 116 * std::cbrt(light) - 16 : 903.3 * light;
}

}  // namespace mazewright::test
