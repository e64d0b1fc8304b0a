#include "editor/view/hud_cards.h"

#include <cmath>

#include <QGuiApplication>

#include "core/base/ink.h"
#include "editor/widgets/painting.h"

namespace mazewright {

QFont hudFont(int pixels, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

qint64 clockCount(double seconds, int decimals) {
    constexpr double kRounding = 1e-6;  // Three ticks of a thirtieth come to a little less than a tenth.
    return static_cast<qint64>(seconds * std::pow(10, decimals) + kRounding);
}

QString clockText(double seconds, int decimals) {
    const qint64 parts = clockCount(1, decimals);
    const qint64 count = clockCount(seconds, decimals);
    return QStringLiteral("%1:%2.%3")
        .arg(count / parts / 60)
        .arg(count / parts % 60, 2, 10, QChar('0'))
        .arg(count % parts, decimals, 10, QChar('0'));
}

QImage cardImage(const std::vector<HudFigure>& figures, int valuePixels, double pixelRatio) {
    constexpr double kGap = 16;
    constexpr double kPadding = 7;
    const QFont captionFont = hudFont(std::max(11, valuePixels / 2), QFont::Normal);
    const QFont valueFont = hudFont(valuePixels, QFont::Bold);
    const QFontMetricsF captions(captionFont);
    const QFontMetricsF values(valueFont);
    const double valueHeight = figures.front().value.isEmpty() ? 0 : values.height();
    const auto widthOf = [&](const HudFigure& figure) {
        return std::ceil(std::max(captions.horizontalAdvance(figure.caption), values.horizontalAdvance(figure.value)));
    };
    QSizeF size(kGap, valueHeight + captions.height() + 2 * kPadding);
    for (const HudFigure& figure : figures) size.rwidth() += widthOf(figure) + kGap;

    QImage image = blankPanel(size, pixelRatio);
    QPainter painter(&image);
    fillRounded(painter, QRectF({}, size), kHudRadius, QColor::fromRgba(kHudGlass));
    double left = kGap;
    for (const HudFigure& figure : figures) {
        painter.setFont(valueFont);
        painter.setPen(QColor(figure.ink));
        painter.drawText(QRectF(left, kPadding, widthOf(figure), valueHeight), Qt::AlignCenter | Qt::TextDontClip,
                         figure.value);
        painter.setFont(captionFont);
        painter.setPen(QColor(kHudCaption));
        painter.drawText(QRectF(left, kPadding + valueHeight, widthOf(figure), captions.height()),
                         Qt::AlignCenter | Qt::TextDontClip, figure.caption);
        left += widthOf(figure) + kGap;
    }
    return image;
}

QImage healthImage(const QString& value, double share, double pixelRatio) {
    const QSizeF size(216, 34);
    const QColor color(share > 0.5 ? ink::kExit : share > 0.25 ? ink::kDoor : ink::kTarget);
    QImage image = blankPanel(size, pixelRatio);
    QPainter painter(&image);
    fillRounded(painter, QRectF({}, size), kHudRadius, QColor::fromRgba(kHudGlass));
    fillRounded(painter, QRectF(11, 15, 14, 4), 1, color);
    fillRounded(painter, QRectF(16, 10, 4, 14), 1, color);
    const QRectF bar(33, 12, 130, 10);
    fillRounded(painter, bar, 5, faded(Qt::white, 45));
    fillRounded(painter, QRectF(bar.topLeft(), QSizeF(bar.width() * share, bar.height())), 5, color);
    painter.setFont(hudFont(value.size() > 4 ? 11 : 15, QFont::Bold));
    painter.setPen(Qt::white);
    painter.drawText(QRectF(bar.right(), 0, size.width() - bar.right(), size.height()), Qt::AlignCenter, value);
    return image;
}

}  // namespace mazewright
