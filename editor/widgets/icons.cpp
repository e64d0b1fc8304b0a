#include "editor/widgets/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace mazewright {
namespace {

class InkedIcon : public QIconEngine {
public:
    InkedIcon(QString name, const QColor& color) : name_(std::move(name)), color_(color) {}

    QIconEngine* clone() const override { return new InkedIcon(name_, color_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink = color_.isValid() ? color_ : QGuiApplication::palette().text().color();
        const QString key = QStringLiteral("icon %1 %2 %3 %4").arg(name_, ink.name()).arg(size.width()).arg(mode);
        QPixmap picture;
        if (QPixmapCache::find(key, &picture)) return picture;
        QFile file(":/icons/" + name_ + ".svg");
        if (size.isEmpty() || !file.open(QIODevice::ReadOnly)) return {};
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        QSvgRenderer(file.readAll().replace("currentColor", ink.name().toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString name_;
    QColor color_;
};

}  // namespace

QIcon namedIcon(const QString& name, const QColor& color) { return QIcon(new InkedIcon(name, color)); }

QIcon thumbnailOf(const QImage& image) {
    constexpr int kSide = 96;  // Pixels: enough at a scale factor of 2.
    const QImage shrunk = image.scaled(kSide, kSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPixmap picture(kSide, kSide);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate((kSide - shrunk.width()) / 2.0, (kSide - shrunk.height()) / 2.0);
    painter.setPen(shrunk.hasAlphaChannel() ? QPen(Qt::NoPen) : QPen(QColor(128, 128, 128, 110), 2));
    painter.setBrush(shrunk);
    painter.drawRoundedRect(shrunk.rect(), 12, 12);
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);  // Without a tint, which would falsify the colour.
    return icon;
}

}  // namespace mazewright
