#include "core/exchange/art/dish.h"

#include <vector>

#include <QPainter>

#include "core/base/heading.h"
#include "core/exchange/art/paint.h"

// Lengths are in frames: the picture is 1 high and 1 wide, with the origin in the middle of its bottom edge.

namespace mazewright::art {
namespace {

constexpr int kFramePixels = 192;
constexpr int kRaysAcross = 2 * kFramePixels;  ///< Four rays a pixel smooth the outline.

constexpr Rgb kEnamel = hex(0xf1f0ea);
constexpr Rgb kSteel = hex(0x93a0ab);
constexpr Rgb kAccent = hex(0xd9683f);

/// The reflector is a cap of a sphere.
constexpr Vec3 kBowlAxis{0, 0.5, -0.8660254037844386};
constexpr Vec3 kBowlVertex{0, 0.57, -0.08};
constexpr double kBowlSphere = 0.6;
constexpr double kBowlDepth = 0.13;

double rimRadius() { return std::sqrt(kBowlDepth * (2 * kBowlSphere - kBowlDepth)); }
Vec3 alongBowl(double distance) { return kBowlVertex + kBowlAxis * distance; }

/// A cone with flat ends.
struct Rod {
    Vec3 from;
    Vec3 to;
    double fromRadius = 0;
    double toRadius = 0;
    Rgb color;
};

std::vector<Rod> dishRods() {
    const Vec3 pivot{0, 0.5, 0};
    std::vector<Rod> rods{{{0, 0, 0}, {0, 0.04, 0}, 0.2, 0.19, hex(0xaaa9a4)},
                          {{0, 0.04, 0}, {0, 0.08, 0}, 0.125, 0.09, kSteel},
                          {{0, 0.08, 0}, {0, 0.37, 0}, 0.075, 0.048, kEnamel},
                          {{0, 0.37, 0}, {0, 0.4, 0}, 0.06, 0.06, kAccent},
                          {{0, 0.4, 0}, pivot, 0.042, 0.042, kSteel},
                          {pivot - Vec3{0.075, 0, 0}, pivot + Vec3{0.075, 0, 0}, 0.05, 0.05, kSteel},
                          {alongBowl(-0.09), alongBowl(0.005), 0.05, 0.11, kSteel},
                          {alongBowl(-0.22), alongBowl(-0.09), 0.02, 0.02, kSteel},
                          {alongBowl(-0.27), alongBowl(-0.2), 0.055, 0.055, hex(0x66717c)},
                          {alongBowl(0.33), alongBowl(0.41), 0.04, 0.024, kAccent}};
    const Vec3 east{1, 0, 0};
    for (const double angle : {0, 120, 240}) {
        const Vec3 outward = cross(east, kBowlAxis) * std::cos(toRadians(angle)) + east * std::sin(toRadians(angle));
        rods.push_back({alongBowl(kBowlDepth) + outward * rimRadius(), alongBowl(0.37), 0.007, 0.007, hex(0x66717c)});
    }
    return rods;
}

/// One frame, with parallel rays and a depth buffer, so that each part is traced only where it can show.
class Film {
public:
    explicit Film(double bearing)
        : forward_(atHeight(-directionOf(bearing), 0)),
          right_(atHeight(rightOf(onFloor(forward_)), 0)),
          // A light that goes round with the camera suits any facing, and makes opposite frames mirror images.
          light_(normalized(kUp - forward_ * 0.8)) {
        image_.fill(Qt::transparent);
    }

    void expose(const Rod& rod) {
        const double span = distance(rod.from, rod.to);
        const Vec3 axis = (rod.to - rod.from) / span;
        const double taper = (rod.toRadius - rod.fromRadius) / span;
        const double slant = dot(forward_, axis);
        const double square = 1 - slant * slant * (1 + taper * taper);
        trace(rod.from, rod.to, axis, std::max(rod.fromRadius, rod.toRadius), [&](Vec3 origin) {
            const Vec3 start = origin - rod.from;
            const double height = dot(start, axis);
            const double radius = rod.fromRadius + taper * height;
            const double half = dot(start, forward_) - slant * (height + taper * radius);
            const double root = half * half - square * (dot(start, start) - height * height - radius * radius);
            if (root >= 0 && std::abs(square) > 1e-9) {
                const double depth = (-half - std::sqrt(root)) / square;
                const double along = height + slant * depth;
                if (along >= 0 && along <= span) {
                    record(depth, normalized(start + forward_ * depth - axis * along) - axis * taper, rod.color);
                }
            }
            if (std::abs(slant) < 1e-9) return;
            const double end = slant > 0 ? 0 : span;
            const double depth = (end - height) / slant;
            const Vec3 offset = start + forward_ * depth - axis * end;
            if (length(offset) <= rod.fromRadius + taper * end) record(depth, slant > 0 ? -axis : axis, rod.color);
        });
    }

    void exposeBowl() {
        const Vec3 centre = alongBowl(kBowlSphere);
        trace(kBowlVertex, alongBowl(kBowlDepth), kBowlAxis, rimRadius(), [&](Vec3 origin) {
            const Vec3 start = origin - centre;
            const double half = dot(start, forward_);
            const double root = half * half - dot(start, start) + kBowlSphere * kBowlSphere;
            if (root < 0) return;
            for (const double side : {-1, 1}) {
                const double depth = -half + side * std::sqrt(root);
                const Vec3 point = start + forward_ * depth;
                const auto share = static_cast<float>((kBowlSphere + dot(point, kBowlAxis)) / kBowlDepth);
                if (share > 1) continue;
                const float seam = ramp(0.02F, 0.005F, std::min(std::abs(share - 0.42F), 2 * std::abs(share - 0.1F)));
                const Rgb panel = (side > 0 ? kEnamel : blend(kEnamel, kSteel, 0.35F)) * (1 - 0.12F * seam);
                record(depth, point * -side, share > 0.9F ? kAccent : panel);
                return;
            }
        });
    }

    QImage developed() const {
        return image_.scaled(kFramePixels, kFramePixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

private:
    /// Calls `meet(origin)` for each ray that may meet a cylinder.
    template <class Meet>
    void trace(Vec3 from, Vec3 to, Vec3 axis, double radius, Meet meet) {
        const auto extent = [&](Vec3 direction, double offset) {
            const double extent = radius * length(cross(axis, direction));
            const auto ray = [&](double place) {
                return std::clamp(static_cast<int>((place + offset) * kRaysAcross), 0, kRaysAcross - 1);
            };
            return std::pair(ray(std::min(dot(from, direction), dot(to, direction)) - extent),
                             ray(std::max(dot(from, direction), dot(to, direction)) + extent));
        };
        const auto [left, right] = extent(right_, 0.5);
        const auto [top, bottom] = extent(-kUp, 1);
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                ray_ = static_cast<std::size_t>(y) * kRaysAcross + static_cast<std::size_t>(x);
                meet(right_ * ((x + 0.5) / kRaysAcross - 0.5) + kUp * (1 - (y + 0.5) / kRaysAcross));
            }
        }
    }

    void record(double depth, Vec3 normal, Rgb color) {
        if (depth >= depths_[ray_]) return;
        depths_[ray_] = static_cast<float>(depth);
        const auto lit = static_cast<float>(0.5 + 0.5 * dot(normal, light_) / length(normal));
        pixels_[ray_] = packed(color * (0.56F + 0.48F * lit * lit));
    }

    Vec3 forward_;
    Vec3 right_;
    Vec3 light_;
    QImage image_{kRaysAcross, kRaysAcross, QImage::Format_ARGB32_Premultiplied};
    QRgb* pixels_ = reinterpret_cast<QRgb*>(image_.bits());
    std::vector<float> depths_ = std::vector<float>(std::size_t{kRaysAcross} * kRaysAcross, 1);
    std::size_t ray_ = 0;  ///< The one being traced.
};

}  // namespace

QImage dishSheet(int frames, int columns) {
    const int rows = (frames + columns - 1) / columns;
    QImage sheet(columns * kFramePixels, rows * kFramePixels, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    const auto place = [&](int frame) { return QPoint(frame % columns, frame / columns) * kFramePixels; };
    const std::vector<Rod> rods = dishRods();
    for (int frame = 0; 2 * frame <= frames; ++frame) {
        Film film(360.0 * frame / frames);
        film.exposeBowl();
        for (const Rod& rod : rods) film.expose(rod);
        const QImage picture = film.developed();
        painter.drawImage(place(frame), picture);
        if (frame > 0 && 2 * frame < frames) painter.drawImage(place(frames - frame), picture.mirrored(true, false));
    }
    painter.end();
    return sheet;
}

}  // namespace mazewright::art
