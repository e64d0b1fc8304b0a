#include "editor/view/mouse_look.h"

#include <QCursor>
#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

namespace mazewright {
namespace {

bool isSamePixel(QPointF a, QPointF b) { return (a - b).manhattanLength() < 1.5; }

}  // namespace

void MouseLook::capture(QWindow& window) {
    if (isCaptured()) return;
    window_ = &window;
    last_.reset();
    warp_.reset();
    step_ = {};
    canWarp_ = !QGuiApplication::platformName().startsWith("wayland") && window.setMouseGrabEnabled(true);
    showCursor();
    if (!canWarp_) return;
    last_ = QCursor::pos();
    recentreIfFar();
}

void MouseLook::release() {
    if (!isCaptured()) return;
    if (canWarp_) window_->setMouseGrabEnabled(false);
    window_->unsetCursor();
    window_ = nullptr;
}

void MouseLook::lost() {
    if (!canWarp_) last_.reset();
}

QPointF MouseLook::moved(QPointF position) {
    if (!isCaptured()) return {};
    if (warp_ && isSamePixel(position, warp_->to)) {
        warp_->lateEvents = 0;  // This is the warp's own event.
        return {};
    }
    if (warp_ && last_ == position) return {};  // Counted before the warp.
    step_ = warp_ ? stepAfterWarp(position) : position - last_.value_or(position);
    last_ = position;
    if (canWarp_ && !warp_) recentreIfFar();
    return step_ + (*last_ - position);
}

/// A mouse goes on from where it was warped to, and an absolute pointer from where it was before.
/// So do events that were already on their way.
QPointF MouseLook::stepAfterWarp(QPointF position) {
    const QPointF ifWarped = position - warp_->to;
    const QPointF ifNot = position - last_.value_or(position);
    // A hand mostly keeps its pace, or stops.
    const auto surprise = [this](QPointF step) {
        return std::min(step.manhattanLength(), (step - step_).manhattanLength());
    };
    // It takes clear evidence to stop believing in a mouse, whose flicks can end anywhere.
    const bool warped = surprise(ifWarped) <= surprise(ifNot) * (absolute_ ? 1 : 3);
    if (warped || warp_->lateEvents-- == 0) {
        warp_.reset();
        absolute_ = !warped;
        showCursor();
    }
    return warped ? ifWarped : ifNot;
}

void MouseLook::recentreIfFar() {
    constexpr int kScreenEdge = 2;  // Pixels.
    const QPoint at = last_.value_or(QPointF()).toPoint();
    const QPoint centre = window_->mapToGlobal(QPoint(window_->width() / 2, window_->height() / 2));
    if ((at - centre).manhattanLength() <= std::min(window_->width(), window_->height()) / 3) return;
    // Warping an absolute pointer only makes it flicker. Trying again at the edge notices a change to a mouse.
    const QRect screen = window_->screen()->geometry();
    if (absolute_ && screen.adjusted(kScreenEdge, kScreenEdge, -kScreenEdge, -kScreenEdge).contains(at)) return;
    // The pointer may be ahead of its events, and after the warp those could be taken for new movement.
    if (const QPointF now = QCursor::pos(); !isSamePixel(now, at)) last_ = now;
    warp_ = Warp{centre};
    QCursor::setPos(window_->screen(), centre);
}

void MouseLook::showCursor() { window_->setCursor(isLocked() ? Qt::BlankCursor : Qt::CrossCursor); }

}  // namespace mazewright
