#include <QMouseEvent>

#include "core/edit/entities.h"
#include "editor/plan/plan_view.h"

namespace mazewright {

Pointer PlanView::pointerAt(Vec2 place, Qt::KeyboardModifiers modifiers, bool rightButton) const {
    Pointer pointer{.at = place,
                    .sight = {.pixel = 1 / scale_},
                    .alternate = rightButton || modifiers.testFlag(Qt::ShiftModifier),
                    .free = modifiers.testFlag(Qt::ControlModifier),
                    .onScreen = mapToGlobal(toView(place)).toPoint(),
                    .height = groundAt(document_.level().maze, place, document_.storey()),
                    .storey = document_.storey()};
    for (const Subject& subject : subjectsAt(document_.level(), place, pointer.tolerance(), pointer.storey))
        addUnder(pointer, document_, subject);
    return pointer;
}

Pointer PlanView::pointerOf(const QMouseEvent& event) const {
    return pointerAt(toWorld(event.position()), event.modifiers(),
                     (event.buttons() | event.button()).testFlag(Qt::RightButton));
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    rightPress_.reset();
    if (event->buttons() != event->button()) return;
    if (event->button() == Qt::RightButton) {
        rightPress_ = event->position();
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton) {
        beginDrag(*event, event->position());
    }
}

void PlanView::beginDrag(const QMouseEvent& event, QPointF from) {
    const bool right = event.buttons() == Qt::RightButton;
    if (event.buttons() == Qt::MiddleButton || (right && toolbox_.current().tool->movesView()) ||
        event.modifiers().testFlag(Qt::AltModifier)) {
        panningFrom_ = from;
        setCursor(Qt::ClosedHandCursor);
    } else {
        toolbox_.press(pointerAt(toWorld(from), event.modifiers(), right));
    }
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    keyPointer_.reset();
    if (event->buttons() != Qt::RightButton) rightPress_.reset();
    if (rightPress_) {
        if (!isDrag(*rightPress_, event->position())) return;
        beginDrag(*event, *rightPress_);
        rightPress_.reset();
    }
    if (!panningFrom_) return toolbox_.move(pointerOf(*event));
    pan(event->position() - *panningFrom_);
    panningFrom_ = event->position();
}

void PlanView::pan(QPointF pixels) {
    centre_ = centre_ - toPlace(pixels) / scale_;
    fitted_ = false;
    update();
}

void PlanView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) return;
    panningFrom_.reset();
    unsetCursor();
    if (const auto clicked = std::exchange(rightPress_, std::nullopt)) {
        emit toolbox_.menuAsked(pointerAt(toWorld(*clicked), {}));
    } else {
        toolbox_.release(pointerOf(*event));
    }
}

void PlanView::wheelEvent(QWheelEvent* event) {
    if (toolbox_.scroll(pointerAt(toWorld(event->position()), event->modifiers()), *event)) return;
    if (const double sideways = sidewaysScroll(*event); sideways != 0) {
        pan({sideways, 0});
    } else {
        zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    }
    // Another place may be under the pointer now.
    if (!rightPress_ && !panningFrom_) toolbox_.move(pointerAt(toWorld(event->position()), event->modifiers()));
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
