#include "editor/view/edit_mode.h"

#include <QMouseEvent>

#include "editor/play/controls.h"
#include "editor/props/entity_props.h"
#include "editor/props/tool_props.h"
#include "editor/tools/handles.h"

namespace mazewright {
namespace {

constexpr double kOrbitDegreesPerPixel = 0.3;
constexpr double kOrbitDegreesPerKey = 10;

}  // namespace

EditMode::EditMode(Viewport& viewport, Document& document, Toolbox& toolbox)
    : viewport_(viewport), document_(document), toolbox_(toolbox), picker_(document) {
    viewport.installEventFilter(this);
    connect(&document, &Document::replaced, this, [this] {
        orbit_ = {};
        fit();
    });
    connect(&document, &Document::selectionChanged, &viewport, &Viewport::redraw);
    connect(&toolbox, &Toolbox::overlayChanged, &viewport, &Viewport::redraw);
    connect(&toolbox, &Toolbox::chosen, &viewport, &Viewport::redraw);
    connect(&flightTimer_, &QTimer::timeout, this, &EditMode::flyOn);
}

void EditMode::fit() {
    fitted_ = true;
    viewport_.redraw();
}

void EditMode::frameArea(const Area& area, double height) {
    orbit_.fit(area, height, viewport_.size());
    cameraMoved();
}

void EditMode::zoom(double factor) {
    orbit_.zoom(1 / factor, frame().focus);
    cameraMoved();
}

void EditMode::cameraMoved() {
    fitted_ = false;
    viewport_.redraw();
}

Frame EditMode::frame() {
    const Level& level = document_.shownLevel();
    if (fitted_) orbit_.fit(level.maze.area(), level.maze.wallHeight, viewport_.size());
    Frame frame = orbit_.frame(level);
    addLevelAtRest(frame.props, level);
    if (layer_) layer_(frame.props);
    addToolProps(frame.props, document_, toolbox_, sight());
    return frame;
}

Sight EditMode::sight() const {
    return {pose().position, 0, 2 * std::tan(toRadians(pose().fov / 2)) / std::max(viewport_.height(), 1)};
}

Pointer EditMode::pointerOf(const QSinglePointEvent& event) {
    const Vec3 eye = pose().position;
    const Vec3 ray = rayThrough(pose(), viewport_.size(), event.position());
    Pick pick = picker_.pick(eye, ray);
    if (!toolbox_.isDragging()) {
        pointerHeight_ = eye.y + ray.y * pick.distance;
    } else if (ray.y < 0 && eye.y > pointerHeight_) {
        pick.distance = distanceDownTo(pointerHeight_, eye, ray);
    }
    return {onFloor(eye + ray * pick.distance),
            sight(),
            ray,
            pick.subject,
            event.modifiers().testFlag(Qt::ShiftModifier),
            event.modifiers().testFlag(Qt::ControlModifier)};
}

void EditMode::press(const QMouseEvent& event) {
    if (event.buttons() != event.button()) return;
    last_ = pressedAt_ = event.position();
    if (event.button() != Qt::LeftButton) {
        const bool pans = event.button() == Qt::MiddleButton || event.modifiers().testFlag(Qt::ShiftModifier);
        gesture_ = pans ? Gesture::Pan : Gesture::Turn;
        return toolbox_.leave();
    }
    const Pointer pointer = pointerOf(event);
    const auto& region = document_.selection().region;
    const bool onSomething = pointer.over || handleUnder(document_, pointer) ||
                             (region && outlineOf(document_.level().maze, *region).bounds().contains(pointer.at));
    const bool turns = toolbox_.current().id == "select" && !onSomething && !pointer.alternate;
    gesture_ = turns || event.modifiers().testFlag(Qt::AltModifier) ? Gesture::Turn : Gesture::Tool;
    if (gesture_ == Gesture::Tool) toolbox_.press(pointer);
}

void EditMode::move(const QMouseEvent& event) {
    const QPointF step = event.position() - std::exchange(last_, event.position());
    if (event.buttons() == Qt::NoButton && gesture_ != Gesture::Tool) endGesture();
    if (gesture_ == Gesture::None || gesture_ == Gesture::Tool) return toolbox_.move(pointerOf(event));
    const QPointF turn = step * kOrbitDegreesPerPixel;
    if (gesture_ == Gesture::Turn) orbit_.turn(turn.x(), -turn.y());
    if (gesture_ == Gesture::Fly) orbit_.look(turn.x() / 2, -turn.y() / 2);
    if (gesture_ == Gesture::Pan) orbit_.pan(step, viewport_.size());
    cameraMoved();
}

void EditMode::endGesture() {
    if (std::exchange(gesture_, Gesture::None) != Gesture::Fly) return;
    flightTimer_.stop();
    flightKeys_.clear();
    orbit_.setDistance(picker_.pick(pose().position, directionOf(pose().aim)).distance);
}

void EditMode::pointerEvent(QEvent& event) {
    if (event.type() == QEvent::Leave) return toolbox_.leave();
    if (event.type() == QEvent::Wheel) {
        const auto& wheel = static_cast<QWheelEvent&>(event);
        orbit_.zoom(std::pow(0.85, wheel.angleDelta().y() / 120.0), pointerOf(wheel).at);
        return cameraMoved();
    }
    const auto& mouse = static_cast<QMouseEvent&>(event);
    if (event.type() == QEvent::MouseButtonPress) return press(mouse);
    if (event.type() == QEvent::MouseMove) return move(mouse);
    if (mouse.buttons() != Qt::NoButton) return;
    const bool clicked = mouse.button() == Qt::LeftButton && (mouse.position() - pressedAt_).manhattanLength() < 4;
    if (gesture_ == Gesture::Tool) toolbox_.release(pointerOf(mouse));
    if (gesture_ == Gesture::Turn && clicked) document_.select({});
    endGesture();
}

void EditMode::flyOn() {
    const auto axis = [this](Button positive, Button negative) {
        return (flightKeys_.contains(positive) ? 1.0 : 0.0) - (flightKeys_.contains(negative) ? 1.0 : 0.0);
    };
    const Vec3 way{axis(Button::Right, Button::Left), axis(Button::TurnRight, Button::TurnLeft),
                   axis(Button::Forward, Button::Back)};
    const double seconds = std::min(static_cast<double>(flightClock_.restart()) / 1000, 0.2);
    orbit_.fly(way * seconds * std::max(pose().position.y, document_.level().maze.cell * 3));
    if (way != Vec3{}) cameraMoved();
}

/// With a button held to turn the view, the movement keys fly. Ctrl and the arrows turn it without the mouse.
bool EditMode::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut && gesture_ == Gesture::Fly) endGesture();
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) return false;
    const auto& key = static_cast<QKeyEvent&>(*event);
    const std::optional<Button> button = Controls::buttonFor(key);
    if (!button) return false;
    if (type == QEvent::KeyPress && key.modifiers().testFlag(Qt::ControlModifier)) {
        const Buttons one{*button};
        orbit_.turn(one.axis(Button::Left, Button::Right) * kOrbitDegreesPerKey,
                    one.axis(Button::Back, Button::Forward) * kOrbitDegreesPerKey);
        cameraMoved();
        return true;
    }
    if (gesture_ != Gesture::Turn && gesture_ != Gesture::Fly) return false;
    if (type == QEvent::KeyRelease && !key.isAutoRepeat()) flightKeys_.erase(*button);
    if (type == QEvent::KeyPress) flightKeys_.insert(*button);
    if (type == QEvent::KeyPress && std::exchange(gesture_, Gesture::Fly) != Gesture::Fly) {
        flightClock_.start();
        flightTimer_.start(16);
    }
    event->accept();
    return true;
}

}  // namespace mazewright
