#include "editor/plan/rulers.h"

#include <QPainter>

namespace mazewright {
namespace {

/// 1, 2 or 5 times a power of ten.
double roundStepAbove(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= least) return power * factor;
    }
    return power * 10;
}

/// Along the painter's x axis, from `first` metres at 0 to `last` at `pixels`.
void paintRuler(QPainter& painter, int pixels, double first, double last, std::optional<double> pointer,
                const QPalette& palette) {
    constexpr double kLeastSpacing = 56;  // Pixels.
    painter.fillRect(0, 0, pixels, kRulerWidth, palette.window());
    const auto pixelOf = [&](double metres) { return qRound((metres - first) / (last - first) * pixels); };
    const double step = roundStepAbove(kLeastSpacing * std::abs(last - first) / pixels);
    painter.setPen(palette.placeholderText().color());
    const double lowest = std::floor(std::min(first, last) / step);
    for (int count = 0; (lowest + count) * step < std::max(first, last) + step; ++count) {
        const double metres = (lowest + count) * step + 0.0;
        painter.fillRect(pixelOf(metres), 2, 1, kRulerWidth - 2, palette.mid());
        painter.fillRect(pixelOf(metres + step / 2), kRulerWidth - 4, 1, 4, palette.mid());
        painter.drawText(pixelOf(metres) + 3, kRulerWidth - 5, QString::number(metres, 'g', 9));
    }
    painter.fillRect(0, kRulerWidth - 1, pixels, 1, palette.mid());
    if (pointer && *pointer > std::min(first, last) && *pointer < std::max(first, last)) {
        painter.fillRect(pixelOf(*pointer) - 1, 0, 2, kRulerWidth, palette.highlight());
    }
}

}  // namespace

void paintRulers(QPainter& painter, QSize view, const Area& visible, std::optional<Vec2> pointer,
                 const QPalette& palette) {
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(9);
    painter.setFont(font);
    paintRuler(painter, view.width(), visible.min.x, visible.max.x, pointer ? std::optional(pointer->x) : std::nullopt,
               palette);
    painter.translate(0, view.height());
    painter.rotate(-90);
    paintRuler(painter, view.height(), visible.max.z, visible.min.z, pointer ? std::optional(pointer->z) : std::nullopt,
               palette);
    painter.resetTransform();
    painter.fillRect(0, 0, kRulerWidth, kRulerWidth, palette.window());
    painter.drawText(QRect(0, 0, kRulerWidth, kRulerWidth), Qt::AlignCenter, QStringLiteral("m"));
    painter.restore();
}

}  // namespace mazewright
