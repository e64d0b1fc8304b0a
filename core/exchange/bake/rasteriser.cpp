#include "core/exchange/bake/rasteriser.h"

#include <limits>

#include "core/base/heading.h"

namespace mazewright::bake {
namespace {

using namespace model;

constexpr int kSamples = 4;  // Across a pixel, and as many down.
constexpr std::uint32_t kNoTriangle = std::numeric_limits<std::uint32_t>::max();
constexpr float kAmbientLight = 0.36F;
constexpr float kKeyLight = 0.68F;
constexpr double kBackFaceSetback = 0.01;  // Samples. Of two faces in one place, the one that looks at us wins.

/// The order in which a pixel's samples fill as a blended surface gets more opaque. This needs no sorting by depth.
constexpr std::array<std::array<float, kSamples>, kSamples> kDither{
    {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};

/// A triangle on the film, where x runs right, y down and z away from the viewer, in samples.
struct Projected {
    std::array<Vec3, 3> corners;
    double doubleArea = edge(2, corners[2].x, corners[2].y);

    bool looksAway() const { return doubleArea > 0; }
    /// How much each corner counts at a place. All are at least 0 inside the triangle.
    std::array<double, 3> weightsAt(double x, double y) const {
        return {edge(0, x, y) / doubleArea, edge(1, x, y) / doubleArea, edge(2, x, y) / doubleArea};
    }
    /// Twice the signed area between a place and the edge that lies opposite a corner.
    double edge(std::size_t opposite, double x, double y) const {
        const Vec3& from = corners[(opposite + 1) % 3];
        const Vec3& to = corners[(opposite + 2) % 3];
        return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
    }
    /// Where a line of the film enters and leaves the triangle.
    std::pair<double, double> spanAt(double y) const {
        std::pair span(std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest());
        for (std::size_t index = 0; index < 3; ++index) {
            // From the top down, so that the two triangles of an edge get the very same crossing and leave no crack.
            const auto [upper, lower] =
                std::minmax(corners[index], corners[(index + 1) % 3],
                            [](const Vec3& first, const Vec3& second) { return first.y < second.y; });
            if (y < upper.y || y >= lower.y) continue;
            const double x = mix(upper.x, lower.x, (y - upper.y) / (lower.y - upper.y));
            span = {std::min(span.first, x), std::max(span.second, x)};
        }
        return span;
    }
};

class Rasteriser {
public:
    Rasteriser(const Model& model, const Framing& framing, double bearing)
        : model_(model),
          size_(framing.pixels * kSamples),
          samples_(static_cast<std::size_t>(size_.width() * size_.height())) {
        const Vec2 forward = -directionOf(bearing);
        const Vec2 right = rightOf(forward);
        const Vec3 light = normalized(atHeight(forward * -0.7 - right * 0.35, 0.62));
        light_ = {static_cast<float>(light.x), static_cast<float>(light.y), static_cast<float>(light.z)};
        onFilm_.reserve(model.corners.size());
        for (const Corner& corner : model.corners) {
            const Vec3 place{corner.position.x(), corner.position.y(), corner.position.z()};
            const Vec3 offset = (place - framing.foot) * (framing.scale * kSamples);
            onFilm_.push_back({size_.width() / 2.0 + dot(onFloor(offset), right), size_.height() - offset.y,
                               dot(onFloor(offset), forward)});
        }
    }

    /// Keeps the triangle at each sample where it is the nearest so far.
    void draw(std::uint32_t index) {
        const Triangle& triangle = model_.triangles[index];
        const Projected shape = projected(triangle);
        if (shape.doubleArea == 0 || (shape.looksAway() && !model_.finishes[triangle.finish].isTwoSided)) return;
        const auto& [a, b, c] = shape.corners;
        const auto firstSampleFrom = [](double place, int count) {
            return static_cast<int>(std::clamp(std::ceil(place - 0.5), 0.0, static_cast<double>(count)));
        };
        const int bottom = firstSampleFrom(std::max({a.y, b.y, c.y}), size_.height());
        for (int y = firstSampleFrom(std::min({a.y, b.y, c.y}), size_.height()); y < bottom; ++y) {
            const auto [from, to] = shape.spanAt(y + 0.5);
            const int right = firstSampleFrom(to, size_.width());
            for (int x = firstSampleFrom(from, size_.width()); x < right; ++x) {
                const auto weights = shape.weightsAt(x + 0.5, y + 0.5);
                const auto depth = static_cast<float>(weights[0] * a.z + weights[1] * b.z + weights[2] * c.z +
                                                      (shape.looksAway() ? kBackFaceSetback : 0));
                Sample& sample = samples_[placeOf(x, y)];
                if (depth < sample.depth && covers(triangle, weights, x, y)) sample = {depth, index};
            }
        }
    }

    /// Only covered samples give the colour, so that no background darkens an edge.
    QRgb pixelAt(int column, int row) const {
        QVector3D sum;
        int covered = 0;
        for (int y = row * kSamples; y < (row + 1) * kSamples; ++y) {
            for (int x = column * kSamples; x < (column + 1) * kSamples; ++x) {
                const std::uint32_t index = samples_[placeOf(x, y)].triangle;
                if (index == kNoTriangle) continue;
                sum += shade(model_.triangles[index], x + 0.5, y + 0.5);
                ++covered;
            }
        }
        if (covered == 0) return 0;
        const auto channel = [&](float total) {
            return qRound(255 * toSrgb(total > 0 ? std::min(total / static_cast<float>(covered), 1.0F) : 0));
        };
        return qRgba(channel(sum.x()), channel(sum.y()), channel(sum.z()), covered * 255 / (kSamples * kSamples));
    }

private:
    struct Sample {
        float depth = std::numeric_limits<float>::infinity();
        std::uint32_t triangle = kNoTriangle;
    };

    std::size_t placeOf(int x, int y) const { return static_cast<std::size_t>(std::int64_t{y} * size_.width() + x); }

    Projected projected(const Triangle& triangle) const {
        return {{onFilm_[triangle.corners[0]], onFilm_[triangle.corners[1]], onFilm_[triangle.corners[2]]}};
    }

    Corner blended(const Triangle& triangle, const std::array<double, 3>& weights) const {
        Corner sum{{}, {}, {}, {}};
        for (std::size_t part = 0; part < 3; ++part) {
            const Corner& corner = model_.corners[triangle.corners[part]];
            const auto weight = static_cast<float>(weights[part]);
            sum.normal += corner.normal * weight;
            sum.uv += corner.uv * weight;
            sum.glowUv += corner.glowUv * weight;
            sum.color += corner.color * weight;
        }
        return sum;
    }

    bool covers(const Triangle& triangle, const std::array<double, 3>& weights, int x, int y) const {
        const Finish& finish = model_.finishes[triangle.finish];
        if (finish.alpha == Finish::Alpha::Ignored) return true;
        const Corner point = blended(triangle, weights);
        const float alpha = finish.color.w() * point.color.w() * finish.texture.at(point.uv).w();
        if (finish.alpha == Finish::Alpha::Cutout) return alpha >= finish.cutoff;
        const float rank = kDither[static_cast<std::size_t>(y % kSamples)][static_cast<std::size_t>(x % kSamples)];
        return alpha * kSamples * kSamples > rank + 0.5F;
    }

    QVector3D shade(const Triangle& triangle, double x, double y) const {
        const Finish& finish = model_.finishes[triangle.finish];
        const Projected shape = projected(triangle);
        const Corner point = blended(triangle, shape.weightsAt(x, y));
        const QVector3D color = (finish.color * point.color * finish.texture.at(point.uv)).toVector3D();
        if (!finish.isLit) return color;
        QVector3D normal = point.normal;
        if (normal.isNull()) {
            const auto at = [&](std::size_t part) { return model_.corners[triangle.corners[part]].position; };
            normal = QVector3D::crossProduct(at(1) - at(0), at(2) - at(0));
        }
        const float facing =
            QVector3D::dotProduct(normal, light_) / normal.length() * (shape.looksAway() ? -1.0F : 1.0F);
        const float light = kAmbientLight + kKeyLight * (facing > 0 ? facing : 0);
        return color * light + finish.glow * finish.glowTexture.at(point.glowUv).toVector3D();
    }

    const Model& model_;
    QSize size_;  ///< In samples.
    std::vector<Sample> samples_;
    std::vector<Vec3> onFilm_;
    QVector3D light_;
};

}  // namespace

QImage renderFrame(const Model& model, const Framing& framing, double bearing, const std::stop_token& stop) {
    Rasteriser rasteriser(model, framing, bearing);
    for (std::uint32_t index = 0; index < model.triangles.size() && !stop.stop_requested(); ++index)
        rasteriser.draw(index);
    QImage frame(framing.pixels, QImage::Format_ARGB32);
    for (int row = 0; row < frame.height() && !stop.stop_requested(); ++row) {
        auto* line = reinterpret_cast<QRgb*>(frame.scanLine(row));
        for (int column = 0; column < frame.width(); ++column) line[column] = rasteriser.pixelAt(column, row);
    }
    return frame;
}

}  // namespace mazewright::bake
