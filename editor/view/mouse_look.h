#pragma once

#include <optional>

#include <QPointF>

class QWindow;

namespace mazewright {

/// Holds the pointer in a window and measures how it moves. Where a program may not move the pointer, as on Wayland,
/// it stays visible and its movement over the window is measured all the same.
class MouseLook {
public:
    void capture(QWindow& window);
    void release();
    bool isCaptured() const { return window_ != nullptr; }
    /// Captured, and really kept from leaving.
    bool isLocked() const { return isCaptured() && canWarp_; }

    /// The movement that an event at this place on the screen stands for, in pixels.
    /// Places in the window would jump when the window manager moves it, as it does just after it appears.
    QPointF moved(QPointF position);
    /// The pointer left the window, so its next place says nothing about movement.
    void lost() { last_.reset(); }

private:
    QPointF centre() const;
    void recentre();

    QWindow* window_ = nullptr;
    std::optional<QPointF> last_;
    QPointF warpedTo_;
    bool canWarp_ = false;
    bool warping_ = false;
};

}  // namespace mazewright
