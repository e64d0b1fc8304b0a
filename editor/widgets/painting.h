#pragma once

#include <QPainter>

namespace mazewright {

inline QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

/// A transparent image. `size` is in a view's own units.
inline QImage blankPanel(QSizeF size, double pixelRatio) {
    QImage image((size * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    return image;
}

/// Leaves the painter antialiasing, with this brush and no pen.
inline void fillRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& brush) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(box, radius, radius);
}

}  // namespace mazewright
