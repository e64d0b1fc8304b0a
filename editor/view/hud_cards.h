// The pictures of the HUD's words and numbers.
#pragma once

#include <optional>

#include <QFont>
#include <QImage>

namespace mazewright {

constexpr double kHudMargin = 12;
constexpr double kHudRadius = 9;
constexpr QRgb kHudGlass = 0xc010131a;
constexpr QRgb kHudCaption = 0xffc3cad8;
constexpr QRgb kHudAlarm = 0xffff8078;

/// A picture that is painted again only when what it shows has changed.
template <class Content>
class Painted {
public:
    const QImage& of(const Content& content, double pixelRatio, auto paint) {
        if (content_ != content || pixelRatio_ != pixelRatio) {
            image_ = paint();
            content_ = content;
            pixelRatio_ = pixelRatio;
        }
        return image_;
    }

private:
    std::optional<Content> content_;
    double pixelRatio_ = 1;
    QImage image_;
};

struct HudFigure {
    QString caption;
    QString value;
    QRgb ink = 0xffffffff;
    bool operator==(const HudFigure&) const = default;
};

QFont hudFont(int pixels, QFont::Weight weight);
/// Whole tenths of a second for one decimal, and hundredths for two.
qint64 clockCount(double seconds, int decimals);
/// Such as `1:05.2`.
QString clockText(double seconds, int decimals = 1);

/// Figures side by side, each a value over its caption.
QImage cardImage(const std::vector<HudFigure>& figures, int valuePixels, double pixelRatio);
/// `share` is from 0 to 1.
QImage healthImage(const QString& value, double share, double pixelRatio);

}  // namespace mazewright
