#pragma once

#include <memory>

#include "core/level/patch.h"
#include "editor/scene/frame.h"
#include "editor/scene/graphics.h"

class QWindow;

namespace mazewright {

/// Draws a level into a window with Qt3D, one frame for each call, so that an idle view costs nothing.
class Renderer {
public:
    /// The window must outlive it. `redraw` is called when light that was baked in the background is ready to show.
    /// Given a `picture` size in pixels, it draws only for `capture`, and the window need never be shown.
    Renderer(QWindow& window, const Graphics& graphics, std::function<void()> redraw,
             std::optional<QSize> picture = {});
    ~Renderer();

    /// `damage` says how the level differs from the one before.
    void setLevel(const Level& level, const Damage& damage);
    void reloadImages();
    void draw(const Frame& frame);
    /// Whether the last frame had all its light.
    bool isLightFinal() const;
    /// Draws the frame with its final light, and reads its pixels back. Null if that fails.
    QImage capture(const Frame& frame);

private:
    struct Scene;
    std::unique_ptr<Scene> scene_;
};

}  // namespace mazewright
