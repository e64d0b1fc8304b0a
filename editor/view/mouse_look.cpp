#include "editor/view/mouse_look.h"

#include <QCursor>
#include <QGuiApplication>
#include <QWindow>

namespace mazewright {

void MouseLook::capture(QWindow& window) {
    if (isCaptured()) return;
    window_ = &window;
    last_.reset();
    warping_ = false;
    canWarp_ = !QGuiApplication::platformName().startsWith("wayland") && window.setMouseGrabEnabled(true);
    window.setCursor(canWarp_ ? Qt::BlankCursor : Qt::CrossCursor);
    if (!canWarp_) return;
    last_ = QCursor::pos();
    recentre();
}

void MouseLook::release() {
    if (!isCaptured()) return;
    if (canWarp_) window_->setMouseGrabEnabled(false);
    window_->unsetCursor();
    window_ = nullptr;
}

QPointF MouseLook::moved(QPointF position) {
    if (!isCaptured()) return {};
    QPointF from = last_.value_or(position);
    // Events from before a warp may still be on their way. The first that is nearer the centre came after it.
    if (warping_ && (position - warpedTo_).manhattanLength() <= (position - from).manhattanLength()) {
        from = warpedTo_;
        warping_ = false;
    }
    last_ = position;
    const double roam = std::min(window_->width(), window_->height()) / 4.0;
    if (canWarp_ && !warping_ && (position - centre()).manhattanLength() > roam) recentre();
    return position - from;
}

QPointF MouseLook::centre() const { return window_->mapToGlobal(QPoint(window_->width() / 2, window_->height() / 2)); }

void MouseLook::recentre() {
    warping_ = true;
    warpedTo_ = centre();
    QCursor::setPos(window_->screen(), warpedTo_.toPoint());
}

}  // namespace mazewright
