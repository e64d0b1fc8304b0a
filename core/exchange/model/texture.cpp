#include "core/exchange/model/texture.h"

#include <array>
#include <cmath>

namespace mazewright::model {
namespace {

int wrappedTexel(int index, int size, Texture::Wrap wrap) {
    if (index >= 0 && index < size) return index;
    if (wrap == Texture::Wrap::Clamp) return std::clamp(index, 0, size - 1);
    const int period = wrap == Texture::Wrap::Mirror ? 2 * size : size;
    const int inPeriod = (index % period + period) % period;
    return inPeriod < size ? inPeriod : period - 1 - inPeriod;
}

QVector4D linearTexel(QRgb texel) {
    static const auto linear = [] {
        std::array<float, 256> table{};
        for (std::size_t value = 0; value < table.size(); ++value)
            table[value] = toLinear(static_cast<float>(value) / 255);
        return table;
    }();
    return {linear[texel >> 16U & 0xffU], linear[texel >> 8U & 0xffU], linear[texel & 0xffU],
            static_cast<float>(qAlpha(texel)) / 255};
}

}  // namespace

float toLinear(float srgb) { return srgb <= 0.04045F ? srgb / 12.92F : std::pow((srgb + 0.055F) / 1.055F, 2.4F); }

float toSrgb(float linear) {
    return linear <= 0.0031308F ? linear * 12.92F : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

QVector4D Texture::at(QVector2D uv) const {
    constexpr double kFarthestTexel = 1e9;  // Keeps any coordinate within an int.
    if (image.isNull()) return {1, 1, 1, 1};
    const QPointF place = placement.map(uv.toPointF());
    const double x = place.x() * image.width() - 0.5;
    const double y = place.y() * image.height() - 0.5;
    const auto texel = [&](double column, double row) {
        const auto* line = image.constScanLine(wrappedTexel(static_cast<int>(row), image.height(), wrapDown));
        return linearTexel(
            reinterpret_cast<const QRgb*>(line)[wrappedTexel(static_cast<int>(column), image.width(), wrapAcross)]);
    };
    if (!(std::abs(x) + std::abs(y) < kFarthestTexel)) return texel(0, 0);
    if (!isSmooth) return texel(std::round(x), std::round(y));
    const double left = std::floor(x);
    const double top = std::floor(y);
    const auto across = static_cast<float>(x - left);
    const auto down = static_cast<float>(y - top);
    const auto line = [&](double row) { return texel(left, row) * (1 - across) + texel(left + 1, row) * across; };
    return line(top) * (1 - down) + line(top + 1) * down;
}

bool Texture::isOpaque() const {
    const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
    return std::all_of(first, first + image.sizeInBytes() / 4, [](QRgb texel) { return qAlpha(texel) == 255; });
}

}  // namespace mazewright::model
