#include <QMouseEvent>

#include "core/edit/entities.h"
#include "editor/plan/plan_view.h"

namespace mazewright {

Pointer PlanView::pointerAt(Vec2 place, Qt::KeyboardModifiers modifiers, bool rightButton) const {
    Pointer pointer{.at = place,
                    .sight = {.pixel = 1 / scale_},
                    .alternate = rightButton || modifiers.testFlag(Qt::ShiftModifier),
                    .free = modifiers.testFlag(Qt::ControlModifier)};
    pointer.over = subjectUnder(document_, place, pointer.reach());
    return pointer;
}

Pointer PlanView::pointerOf(const QMouseEvent& event) const {
    return pointerAt(toWorld(event.position()), event.modifiers(),
                     (event.buttons() | event.button()).testFlag(Qt::RightButton));
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    if (event->buttons() != event->button()) return;
    const bool rightPans = event->button() == Qt::RightButton && toolbox_.current().id == "select";
    if (event->button() == Qt::MiddleButton || rightPans || event->modifiers().testFlag(Qt::AltModifier)) {
        panningFrom_ = event->position();
        setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        toolbox_.press(pointerOf(*event));
    }
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    keyPointer_.reset();
    if (!panningFrom_) return toolbox_.move(pointerOf(*event));
    centre_ = centre_ - toPlace(event->position() - *panningFrom_) / scale_;
    panningFrom_ = event->position();
    fitted_ = false;
    update();
}

void PlanView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) return;
    panningFrom_.reset();
    unsetCursor();
    toolbox_.release(pointerOf(*event));
}

void PlanView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

bool PlanView::event(QEvent* event) {
    if (event->type() != QEvent::NativeGesture) return QWidget::event(event);
    const auto& gesture = static_cast<QNativeGestureEvent&>(*event);
    if (gesture.gestureType() == Qt::ZoomNativeGesture) zoom(1 + gesture.value(), gesture.position());
    return true;
}

/// Ctrl and the arrows move a pointer by half a cell. Enter clicks there, and Space holds or releases the button.
void PlanView::keyPressEvent(QKeyEvent* event) {
    const Maze& maze = document_.level().maze;
    const int key = event->key();
    const auto along = [key](int positive, int negative) {
        return key == positive ? 1.0 : key == negative ? -1.0 : 0.0;
    };
    const Vec2 way{along(Qt::Key_Right, Qt::Key_Left), along(Qt::Key_Down, Qt::Key_Up)};
    const bool moves = way != Vec2{} && event->modifiers().testFlag(Qt::ControlModifier);
    const bool clicks = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!moves && !(keyPointer_ && (clicks || key == Qt::Key_Space))) return QWidget::keyPressEvent(event);

    const Vec2 from = keyPointer_.value_or(snapped(maze, toolbox_.place().value_or(centre_), maze.cell / 2));
    keyPointer_ = maze.area().nearest(from + way * (maze.cell / 2));
    const Pointer pointer = pointerAt(*keyPointer_, event->modifiers() & Qt::ShiftModifier);
    reveal(pointer.at);
    const bool wasHeld = toolbox_.isDragging();
    if (!moves && !wasHeld) toolbox_.press(pointer);
    if (!moves && (wasHeld || clicks)) toolbox_.release(pointer);
    toolbox_.move(pointerAt(pointer.at, event->modifiers() & Qt::ShiftModifier));
}

void PlanView::leaveEvent(QEvent* /*event*/) { toolbox_.leave(); }

}  // namespace mazewright
