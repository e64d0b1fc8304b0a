#include "editor/tools/pointer.h"

#include <QGuiApplication>
#include <QStyleHints>
#include <QWheelEvent>

namespace mazewright {

Pointer Pointer::only(const std::vector<Part>& parts) const {
    const auto isOther = [&](const Subject& subject) { return std::ranges::count(parts, subject.part) == 0; };
    Pointer pointer = *this;
    std::erase_if(pointer.under, isOther);
    std::erase_if(pointer.aside, isOther);
    return pointer;
}

bool isDrag(QPointF pressed, QPointF now) {
    return (now - pressed).manhattanLength() >= QGuiApplication::styleHints()->startDragDistance();
}

double sidewaysScroll(const QWheelEvent& wheel) {
    constexpr double kPixelsPerStep = 60;
    const QPoint turn = wheel.angleDelta();
    // A touchpad drifts on both axes, so only the stronger one counts.
    const bool isSideways = std::abs(turn.x()) > std::abs(turn.y());
    if (!isSideways && !wheel.modifiers().testFlag(Qt::ShiftModifier)) return 0;
    return (isSideways ? turn.x() : turn.y()) * kPixelsPerStep / double{QWheelEvent::DefaultDeltasPerStep};
}

}  // namespace mazewright
