#pragma once

#include <optional>

#include <QPointF>

class QWindow;

namespace mazewright {

/// Holds the pointer in a window and measures how it moves. Where a program may not move the pointer, as on Wayland,
/// or moves it in vain, as with VNC or a tablet, it stays visible and its movement is measured all the same.
class MouseLook {
public:
    void capture(QWindow& window);
    void release();
    bool isCaptured() const { return window_ != nullptr; }
    /// Captured, and able to go on in one direction for ever.
    bool isLocked() const { return isCaptured() && canWarp_ && !absolute_; }

    /// The movement that an event at this place on the screen stands for, in pixels.
    /// Places in the window would jump when the window manager moves it, as it does just after it appears.
    QPointF moved(QPointF position);
    /// The pointer left the window. Unless it is grabbed, its next place says nothing about movement.
    void lost();

private:
    /// A move of the pointer by the program, until it is known whether that held.
    struct Warp {
        QPointF to;
        int lateEvents = 4;  ///< How many from before it may still arrive.
    };

    QPointF stepAfterWarp(QPointF position);
    void recentreIfFar();
    void showCursor();

    QWindow* window_ = nullptr;
    std::optional<QPointF> last_;
    QPointF step_;
    std::optional<Warp> warp_;
    bool canWarp_ = false;
    bool absolute_ = false;  ///< The last warp did not hold.
};

}  // namespace mazewright
