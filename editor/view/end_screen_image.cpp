#include "core/base/ink.h"
#include "editor/view/end_screen.h"
#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

// In the view's own units, before the screen is shrunk to fit.
constexpr double kScreenWidth = 520;
constexpr double kScreenPadding = 20;
constexpr double kTitleHeight = 72;
constexpr double kLineHeight = 28;
constexpr double kTileHeight = 64;
constexpr double kTileGap = 8;
constexpr double kKeysHeight = 54;

void writeLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, QRgb color) {
    painter.setFont(font);
    painter.setPen(QColor(color));
    painter.drawText(box, Qt::AlignCenter, QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
}

/// Three to a row, but four rather than leave one by itself.
std::size_t tilesInRow(std::size_t count) { return count % 3 == 1 && count % 4 != 1 ? 4 : 3; }

void paintTiles(QPainter& painter, const std::vector<HudFigure>& figures, double top) {
    const std::size_t columns = tilesInRow(figures.size());
    const double pitch = (kScreenWidth - 2 * kScreenPadding + kTileGap) / static_cast<double>(columns);
    for (std::size_t first = 0; first < figures.size(); first += columns, top += kTileHeight + kTileGap) {
        const std::size_t count = std::min(columns, figures.size() - first);
        QRectF tile((kScreenWidth - pitch * static_cast<double>(count) + kTileGap) / 2, top, pitch - kTileGap,
                    kTileHeight);
        for (std::size_t index = first; index < first + count; ++index, tile.translate(pitch, 0)) {
            const HudFigure& figure = figures[index];
            fillRounded(painter, tile, kHudRadius, faded(Qt::white, 16));
            writeLine(painter, tile.adjusted(0, 6, 0, -24), figure.value, hudFont(23, QFont::Bold), figure.ink);
            writeLine(painter, tile.adjusted(0, 38, 0, -8), figure.caption, hudFont(12, QFont::Normal), kHudCaption);
        }
    }
}

void paintKeyRow(QPainter& painter, const std::vector<EndScreen::Key>& keys, double top) {
    constexpr double kBeside = 7;
    constexpr double kBetween = 18;
    const QFont capFont = hudFont(12, QFont::Bold);
    const QFont wordFont = hudFont(13, QFont::Normal);
    const auto capWidth = [&](const EndScreen::Key& key) {
        return std::max(QFontMetricsF(capFont).horizontalAdvance(key.cap) + 14, 24.0);
    };
    const auto wordWidth = [&](const EndScreen::Key& key) {
        return QFontMetricsF(wordFont).horizontalAdvance(key.does) + 2;
    };
    double width = -kBetween;
    for (const EndScreen::Key& key : keys) width += capWidth(key) + kBeside + wordWidth(key) + kBetween;

    painter.fillRect(QRectF(0, top, kScreenWidth, 1), faded(Qt::white, 30));
    painter.translate(kScreenWidth / 2, top + kKeysHeight / 2);
    const double scale = std::min((kScreenWidth - kScreenPadding) / std::max(width, 1.0), 1.0);
    painter.scale(scale, scale);
    double left = -width / 2;
    for (const EndScreen::Key& key : keys) {
        const QRectF cap(left, -12, capWidth(key), 24);
        fillRounded(painter, cap, 5, QColor(0xe6eaf2));
        writeLine(painter, cap, key.cap, capFont, 0x10131a);
        const QRectF words(cap.right() + kBeside, -12, wordWidth(key), 24);
        writeLine(painter, words, key.does, wordFont, 0xffffff);
        left = words.right() + kBetween;
    }
}

}  // namespace

QImage endScreenImage(const EndScreen& screen, QSizeF room, double pixelRatio) {
    const std::size_t columns = tilesInRow(screen.figures.size());
    const std::size_t rows = (screen.figures.size() + columns - 1) / columns;
    const double tilesTop = kTitleHeight + (screen.summary.isEmpty() ? 0 : kLineHeight) + kTileGap;
    const double noteTop = tilesTop + static_cast<double>(rows) * (kTileHeight + kTileGap);
    const double keysTop = noteTop + (screen.note.isEmpty() ? 0 : kLineHeight) + kTileGap;
    const QSizeF size(kScreenWidth, keysTop + kKeysHeight);
    const double scale = std::clamp(std::min(room.width() / size.width(), room.height() / size.height()), 0.1, 1.0);

    QImage image = blankPanel(size * scale, pixelRatio);
    QPainter painter(&image);
    painter.scale(scale, scale);
    fillRounded(painter, QRectF({}, size), 14, QColor::fromRgba(0xee10131a));
    QLinearGradient glow(0, 0, 0, tilesTop);
    glow.setColorAt(0, faded(screen.ink, 60));
    glow.setColorAt(1, faded(screen.ink, 0));
    fillRounded(painter, QRectF(0, 0, kScreenWidth, tilesTop), 14, glow);

    const auto line = [](double top, double height) {
        return QRectF(kScreenPadding, top, kScreenWidth - 2 * kScreenPadding, height);
    };
    writeLine(painter, line(18, kTitleHeight - 20), screen.title, hudFont(36, QFont::Bold), screen.ink);
    writeLine(painter, line(kTitleHeight - 4, kLineHeight), screen.summary, hudFont(15, QFont::Normal), 0xffffff);
    paintTiles(painter, screen.figures, tilesTop);
    writeLine(painter, line(noteTop, kLineHeight), screen.note,
              hudFont(13, screen.isRecord ? QFont::Bold : QFont::Normal),
              screen.isRecord ? ink::kSelection : kHudCaption);
    paintKeyRow(painter, screen.keys, keysTop);
    return image;
}

}  // namespace mazewright
