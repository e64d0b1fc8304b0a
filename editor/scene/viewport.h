#pragma once

#include <QTimer>
#include <QWidget>

#include "editor/scene/renderer.h"

namespace mazewright {

/// What a viewport is being used for: editing, playing or measuring.
class ViewMode {
public:
    virtual ~ViewMode() = default;
    virtual Frame frame() = 0;
    /// Mouse, wheel and leave events of the viewport.
    virtual void pointerEvent(QEvent& /*event*/) {}
};

/// A widget that shows frames of a level, or says that it cannot.
class Viewport : public QWidget {
    Q_OBJECT

public:
    enum class Quality {
        Interactive,  ///< Multisampled only on a graphics card: it makes software rendering about four times slower.
        Measuring     ///< Never multisampled, and without vsync.
    };

    explicit Viewport(QWidget* parent = nullptr, Quality quality = Quality::Interactive);
    ~Viewport() override;

    bool canDraw() const { return renderer_ != nullptr; }
    /// Where the system delivers pointer events. Null when it cannot draw.
    QWindow* surface() const { return surface_; }

    /// `underMouse` does not see the surface.
    bool isUnderPointer() const { return underPointer_; }

    /// The mode must stay alive until it is replaced.
    void setMode(ViewMode* mode);
    void showLevel(const Level& level);
    void showEdit(const Level& level, const Patch& patch);
    /// Reads the image files of materials and sheets again.
    void reloadImages();
    /// Runs events until the view is on the screen. False if that does not happen.
    bool waitUntilShown();
    /// Draws soon, once for any number of calls.
    void redraw();
    void drawNow();
    /// Waits for the frames that a graphics card still has queued.
    void finish();
    /// Whether the frame on the screen is the current one, with all its light.
    bool isSettled() const { return !renderer_ || (!redrawTimer_.isActive() && renderer_->isLightFinal()); }
    /// The pixels of the current frame, with its final light. Null when it cannot draw, undefined off the screen.
    QImage picture();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ViewMode* mode_ = nullptr;
    QWindow* surface_ = nullptr;
    std::unique_ptr<Renderer> renderer_;
    QTimer redrawTimer_;
    bool inSoftware_ = false;
    bool underPointer_ = false;
};

}  // namespace mazewright
