#include "editor/scene/sky_dome.h"

#include "core/base/heading.h"
#include "core/base/random.h"

namespace mazewright {
namespace {

constexpr int kWeatherSide = 256;  // Pixels.

double eased(double share) { return share * share * (3 - 2 * share); }

/// Value noise from 0 to 1, row by row.
std::vector<double> cloudDensity() {
    std::vector<double> density(std::size_t{kWeatherSide} * kWeatherSide);
    for (int period = 4; period <= 64; period *= 2) {
        Random random(static_cast<std::uint64_t>(period));
        std::vector<double> knots(static_cast<std::size_t>(period) * static_cast<std::size_t>(period));
        for (double& knot : knots) knot = random.between(0, 1);
        const auto knot = [&](int x, int y) { return *(knots.begin() + x % period + y % period * period); };
        const int step = kWeatherSide / period;
        auto pixel = density.begin();
        for (int y = 0; y < kWeatherSide; ++y) {
            for (int x = 0; x < kWeatherSide; ++x) {
                const auto along = [&](int row) {
                    return mix(knot(x / step, row), knot(x / step + 1, row), eased(1.0 * (x % step) / step));
                };
                *pixel++ += 2.08 / period * mix(along(y / step), along(y / step + 1), eased(1.0 * (y % step) / step));
            }
        }
    }
    return density;
}

}  // namespace

// The rings are closest at the horizon, where the colours change fastest.
Mesh skyDome() {
    constexpr int kSegments = 24;
    constexpr std::array kHeights{0.0, 0.017, 0.06, 0.12, 0.2, 0.3, 0.43, 0.58, 0.75, 0.9, 0.98, 1.0};
    const auto vertex = [&](std::size_t ring, int segment) {
        const double up = kHeights[ring];
        return Vertex{
            toFloats(atHeight(directionOf(360.0 * (segment % kSegments) / kSegments) * std::sqrt(1 - up * up), up))};
    };
    Mesh mesh;
    for (std::size_t ring = 0; ring + 1 < kHeights.size(); ++ring) {
        for (int segment = 0; segment < kSegments; ++segment) {
            mesh.addQuad({vertex(ring, segment), vertex(ring, segment + 1), vertex(ring + 1, segment + 1),
                          vertex(ring + 1, segment)});
        }
    }
    return mesh;
}

QImage weatherImage(const Sky& sky) {
    static const std::vector<double> density = cloudDensity();
    const auto lit = [&](auto channel) {
        return std::min((sky.horizon.*channel)() * 0.5 + ((sky.sunlight.*channel)() + (sky.ambient.*channel)()) * 0.45,
                        255.0);
    };
    const Vec3 cloud{lit(&Color::red), lit(&Color::green), lit(&Color::blue)};
    QImage image(kWeatherSide, kWeatherSide, QImage::Format_ARGB32_Premultiplied);
    Random stars(1);
    std::transform(density.begin(), density.end(), reinterpret_cast<QRgb*>(image.bits()), [&](double thickness) {
        if (sky.stars && stars.chance(0.0015)) {
            const int light = 60 + stars.below(196);
            return qRgba(light, light, light, light);
        }
        const double cover =
            eased(std::clamp((thickness + sky.clouds - 0.9) / 0.4, 0.0, 1.0)) * std::min(sky.clouds * 4, 0.9);
        return qRgba(qRound(cloud.x * cover), qRound(cloud.y * cover), qRound(cloud.z * cover), qRound(255 * cover));
    });
    return image;
}

}  // namespace mazewright
