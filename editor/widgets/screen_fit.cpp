#include "editor/widgets/screen_fit.h"

#include <QEvent>
#include <QScreen>
#include <QTimer>
#include <QWidget>

namespace mazewright {
namespace {

void bringOnScreen(QWidget& window) {
    if (window.isFullScreen()) return;
    QRect frame = window.frameGeometry();
    // It may lie across several screens.
    QRegion outside(frame);
    for (const QScreen* screen : window.screen()->virtualSiblings()) outside -= screen->availableGeometry();
    const QRect room = window.screen()->availableGeometry();
    // The frame of a maximized window may overhang by design.
    if (outside.isEmpty() || (window.isMaximized() && room.contains(window.geometry()))) return;
    const QSize border = frame.size() - window.size();
    frame.setSize(frame.size().boundedTo(room.size()));
    window.resize(frame.size() - border);
    window.move(std::clamp(frame.x(), room.x(), room.x() + room.width() - frame.width()),
                std::clamp(frame.y(), room.y(), room.y() + room.height() - frame.height()));
}

class ScreenKeeper : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Paint) return false;
        auto* window = static_cast<QWidget*>(watched);
        QTimer::singleShot(0, window, [window] { bringOnScreen(*window); });
        window->removeEventFilter(this);
        deleteLater();
        return false;
    }
};

}  // namespace

QSize fittingSize(const QWidget& window, QSize wanted) {
    constexpr QSize kFrame(16, 48);  // Pixels: the borders and title bar of the usual desktops.
    return wanted.boundedTo(window.screen()->availableSize() - kFrame);
}

void keepOnScreen(QWidget& window) { window.installEventFilter(new ScreenKeeper(&window)); }

}  // namespace mazewright
