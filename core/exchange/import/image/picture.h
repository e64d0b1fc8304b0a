#pragma once

#include <vector>

#include <QImage>

namespace mazewright {

/// A colour at five bits a channel. There are few enough to decide something for each, and then look it up.
using Shade = std::uint16_t;
constexpr std::size_t kShades = 1 << 15;
using ShadeCounts = std::vector<int>;

/// An image as it looks on paper.
class Picture {
public:
    Picture(const QImage& image, QRgb paper);

    QRect rect() const { return rect_; }
    const Shade* row(int y) const { return pixels_.data() + std::ptrdiff_t{y} * rect_.width(); }
    Shade at(QPoint pixel) const { return row(pixel.y())[pixel.x()]; }
    /// That of the first pixel with this shade.
    QRgb colorOf(std::size_t shade) const { return colors_[shade]; }
    QRgb colorAt(QPoint pixel) const { return colors_[at(pixel)]; }
    const ShadeCounts& counts() const { return counts_; }
    /// The shades that occur.
    const std::vector<Shade>& shades() const { return shades_; }
    /// Whether dark mostly fades into light, as in a picture that was scaled smoothly.
    bool hasSoftEdges() const;

private:
    QRect rect_;
    std::vector<Shade> pixels_;
    std::vector<QRgb> colors_ = std::vector<QRgb>(kShades);
    ShadeCounts counts_ = ShadeCounts(kShades);
    std::vector<Shade> shades_;
};

inline double pixelsIn(QRect area) { return static_cast<double>(area.width()) * area.height(); }

/// In reading order.
template <class Visit>
void forEachPixel(QRect area, Visit visit) {
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) visit(QPoint(x, y));
    }
}

}  // namespace mazewright
