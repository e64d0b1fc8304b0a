#include "editor/view/edit_mode.h"

#include <QMouseEvent>

#include "core/edit/entities.h"
#include "editor/draw/draw_entities.h"
#include "editor/draw/draw_tools.h"
#include "editor/plan/tool_marks.h"
#include "editor/play/controls.h"
#include "editor/tools/group_picking.h"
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
    connect(&document, &Document::storeyChanged, this, [this] {
        const double height = document_.level().maze.elevationOf(document_.storey());
        orbit_.lift(height - std::exchange(storeyHeight_, height));
        viewport_.redraw();
    });
    connect(&document, &Document::selectionChanged, &viewport, &Viewport::redraw);
    connect(&toolbox, &Toolbox::overlayChanged, &viewport, &Viewport::redraw);
    connect(&toolbox, &Toolbox::chosen, &viewport, &Viewport::redraw);
    connect(&toolbox, &Toolbox::pointerMoved, this, [this] {
        if (showsCaption()) viewport_.redraw();
    });
    connect(&toolbox, &Toolbox::pointerAsked, this, [this](const Pointer& last, Qt::KeyboardModifiers modifiers) {
        if (!last.sight.isPlan()) toolbox_.move(pointerAt(last_, modifiers));
    });
    connect(&flightTimer_, &QTimer::timeout, this, &EditMode::flyOn);
}

void EditMode::fit() {
    fitted_ = true;
    viewport_.redraw();
}

void EditMode::frameArea(const Area& area, HeightRange heights) {
    orbit_.fit(area, heights, viewport_.size());
    cameraMoved();
}

void EditMode::zoom(double factor) {
    orbit_.zoom(1 / factor, atHeight(frame().focus, storeyHeight_));
    cameraMoved();
}

void EditMode::cameraMoved() {
    fitted_ = false;
    viewport_.redraw();
}

Frame EditMode::frame() {
    const Level& level = document_.shownLevel();
    // Not under a drag, which would then point elsewhere.
    if (fitted_ && !toolbox_.isDragging()) orbit_.fit(level.maze, document_.storey(), viewport_.size());
    Frame frame = orbit_.frame(level);
    frame.showsLighting = showsLighting_;
    frame.draws.cutAbove(document_.storey());
    addLevelAtRest(frame.draws, level, showsAllLinks_);
    if (layer_) layer_(frame.draws);
    addToolMarks(frame.draws, document_, toolbox_, sight());
    if (showsCaption()) frame.panels.push_back(captionPanel(viewport_, last_, toolbox_.overlay().caption));
    return frame;
}

bool EditMode::showsCaption() const {
    const std::optional<Pointer>& pointer = toolbox_.pointer();
    return pointer && !pointer->sight.isPlan() && !toolbox_.overlay().caption.isEmpty();
}

Sight EditMode::sight() const {
    return {pose().position, 0, 2 * std::tan(toRadians(pose().fov / 2)) / std::max(viewport_.height(), 1)};
}

Pointer EditMode::pointerAt(QPointF point, Qt::KeyboardModifiers modifiers) {
    const Vec3 eye = pose().position;
    Pointer pointer{.at = {},
                    .sight = sight(),
                    .ray = rayThrough(pose(), viewport_.size(), point),
                    .alternate = modifiers.testFlag(Qt::ShiftModifier),
                    .free = modifiers.testFlag(Qt::ControlModifier),
                    .onScreen = viewport_.mapToGlobal(point).toPoint()};
    const Pick pick = picker_.pick(eye, pointer.ray);
    for (const Pick::Hit& hit : pick.hits) addUnder(pointer, document_, hit.subject);
    // On the thing that a drag would move, so that it stays under the pointer.
    const std::optional<Subject> touched =
        toolbox_.current().tool->showsHandles() ? grabbedBy(pointer, document_) : pointer.front();
    double away = pick.distance;
    for (const Pick::Hit& hit : pick.hits) {
        if (hit.subject == touched) away = hit.distance;
    }
    if (!toolbox_.isDragging()) {
        pointerHeight_ = eye.y + pointer.ray.y * away;
    } else if (toolbox_.current().tool->followsSurfaces()) {
        away = pick.distance;
    } else if (pointer.ray.y < 0 && eye.y > pointerHeight_) {
        away = distanceDownTo(pointerHeight_, eye, pointer.ray);
    }
    pointer.at = onFloor(eye + pointer.ray * away);
    pointer.height = eye.y + pointer.ray.y * away;
    pointer.storey =
        touched && away != pick.distance ? storeyOf(document_.level(), *touched).value_or(pick.storey) : pick.storey;
    return pointer;
}

void EditMode::press(const QMouseEvent& event) {
    mayBeClick_ = false;
    if (event.buttons() != event.button()) return;
    last_ = event.position();
    if (event.button() != Qt::LeftButton) {
        const bool pans = event.button() == Qt::MiddleButton || event.modifiers().testFlag(Qt::ShiftModifier);
        gesture_ = pans ? Gesture::Pan : Gesture::Turn;
        mayBeClick_ = event.button() == Qt::RightButton;
        return toolbox_.leave();
    }
    const Pointer pointer = pointerAt(last_, event.modifiers());
    const bool onSomething =
        pointer.front() || handleUnder(document_, pointer) || isOverSelectedCells(pointer, document_);
    const bool turns = toolbox_.current().tool->movesView() && !onSomething && !pointer.alternate;
    gesture_ = turns || event.modifiers().testFlag(Qt::AltModifier) ? Gesture::Turn : Gesture::Tool;
    mayBeClick_ = gesture_ == Gesture::Turn;
    if (gesture_ == Gesture::Tool) toolbox_.press(pointer);
}

void EditMode::move(const QMouseEvent& event) {
    if (event.buttons() == Qt::NoButton && gesture_ != Gesture::Tool) endGesture();
    mayBeClick_ = mayBeClick_ && !isDrag(last_, event.position());
    if (mayBeClick_) return;
    const QPointF step = event.position() - std::exchange(last_, event.position());
    if (gesture_ == Gesture::None || gesture_ == Gesture::Tool)
        return toolbox_.move(pointerAt(last_, event.modifiers()));
    const QPointF turn = step * kOrbitDegreesPerPixel;
    if (gesture_ == Gesture::Turn) orbit_.turn(turn.x(), -turn.y());
    if (gesture_ == Gesture::Fly) orbit_.look(turn.x() / 2, -turn.y() / 2);
    if (gesture_ == Gesture::Pan) orbit_.pan(step, viewport_.size());
    cameraMoved();
}

void EditMode::release(const QMouseEvent& event) {
    if (event.buttons() != Qt::NoButton) return;
    const bool clicked = mayBeClick_;
    if (gesture_ == Gesture::Tool) toolbox_.release(pointerAt(event.position(), event.modifiers()));
    endGesture();
    if (clicked && event.button() == Qt::LeftButton) {
        const std::optional<Subject> group = groupOfCellsUnder(pointerAt(last_, {}), document_);
        group ? document_.selectOnly(*group) : document_.select({});
    }
    if (clicked && event.button() == Qt::RightButton) emit toolbox_.menuAsked(pointerAt(last_, {}));
}

void EditMode::scroll(const QWheelEvent& event) {
    mayBeClick_ = false;
    const Pointer pointer = pointerAt(event.position(), event.modifiers());
    last_ = gesture_ == Gesture::None ? event.position() : last_;
    if (toolbox_.scroll(pointer, event)) return;
    if (const double sideways = sidewaysScroll(event); sideways != 0) {
        orbit_.pan({sideways, 0}, viewport_.size());
    } else {
        orbit_.zoom(std::pow(0.85, event.angleDelta().y() / 120.0),
                    atHeight(pointer.at, groundAt(document_.level().maze, pointer.at, pointer.storey)));
    }
    cameraMoved();
    toolbox_.renewPointer(event.modifiers());
}

void EditMode::endGesture() {
    mayBeClick_ = false;
    if (std::exchange(gesture_, Gesture::None) != Gesture::Fly) return;
    flightTimer_.stop();
    flightKeys_.clear();
    const Pick ahead = picker_.pick(pose().position, directionOf(pose().aim));
    orbit_.setDistance(ahead.hits.empty() ? ahead.distance : ahead.hits.front().distance);
}

void EditMode::pointerEvent(QEvent& event) {
    switch (event.type()) {
        case QEvent::Leave: return toolbox_.leave();
        case QEvent::Wheel: return scroll(static_cast<QWheelEvent&>(event));
        case QEvent::MouseButtonPress: return press(static_cast<QMouseEvent&>(event));
        case QEvent::MouseMove: return move(static_cast<QMouseEvent&>(event));
        default: return release(static_cast<QMouseEvent&>(event));
    }
}

void EditMode::flyOn() {
    const auto axis = [this](Button positive, Button negative) {
        return (flightKeys_.contains(positive) ? 1.0 : 0.0) - (flightKeys_.contains(negative) ? 1.0 : 0.0);
    };
    const Vec3 way{axis(Button::Right, Button::Left), axis(Button::TurnRight, Button::TurnLeft),
                   axis(Button::Forward, Button::Back)};
    const double seconds = std::min(static_cast<double>(flightClock_.restart()) / 1000, 0.2);
    orbit_.fly(way * seconds * std::max(pose().position.y, document_.level().maze.cell * 3),
               std::min(floorRangeOf(document_.level().maze).low, 0.0));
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
        mayBeClick_ = false;
        flightClock_.start();
        flightTimer_.start(16);
    }
    event->accept();
    return true;
}

}  // namespace mazewright
