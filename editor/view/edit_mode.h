#pragma once

#include <QElapsedTimer>

#include "core/sim/run.h"
#include "editor/scene/viewport.h"
#include "editor/tools/toolbox.h"
#include "editor/view/orbit.h"
#include "editor/view/picking.h"

class QMouseEvent;
class QWheelEvent;

namespace mazewright {

/// The 3D view while editing: an orbiting or flying camera, and the same tools as on the plan.
class EditMode : public QObject, public ViewMode {
    Q_OBJECT

public:
    EditMode(Viewport& viewport, Document& document, Toolbox& toolbox);

    /// Shows the whole level, and goes on doing so until the camera is moved.
    void fit();
    void frameArea(const Area& area, HeightRange heights);
    void zoom(double factor);
    Pose pose() const { return orbit_.pose(); }
    /// More to draw.
    void setLayer(std::function<void(DrawList&)> add) { layer_ = std::move(add); }

    /// Those of the selection always show.
    void showAllLinks(bool on) { showsAllLinks_ = on; }
    void showLighting(bool on) { showsLighting_ = on; }

    Frame frame() override;
    void pointerEvent(QEvent& event) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Gesture { None, Tool, Turn, Pan, Fly };

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void scroll(const QWheelEvent& event);
    void endGesture();
    void flyOn();
    void cameraMoved();
    bool showsCaption() const;
    Sight sight() const;
    /// A drag stays at the height where it began, so that what it builds does not catch the pointer.
    Pointer pointerAt(QPointF point, Qt::KeyboardModifiers modifiers);

    Viewport& viewport_;
    Document& document_;
    Toolbox& toolbox_;
    Picker picker_;
    Orbit orbit_;
    std::function<void(DrawList&)> layer_;
    bool fitted_ = true;
    bool showsAllLinks_ = true;
    bool showsLighting_ = true;
    Gesture gesture_ = Gesture::None;
    QPointF last_;
    bool mayBeClick_ = false;  ///< A button that moves the camera is down, and has not moved it yet.
    double pointerHeight_ = 0;
    double storeyHeight_ = 0;  ///< Of the current storey, which the camera goes up and down with.
    std::set<Button> flightKeys_;
    QTimer flightTimer_;
    QElapsedTimer flightClock_;
};

}  // namespace mazewright
