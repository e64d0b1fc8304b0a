#pragma once

#include <QPoint>
#include <QString>

#include "core/level/solid.h"
#include "core/level/subject.h"

class QWheelEvent;

namespace mazewright {

/// How a view looks at the world, as far as sizes on screen go.
struct Sight {
    Vec3 eye = {};
    double pixel = 0;   ///< Metres that a pixel covers on the plan.
    double spread = 0;  ///< In 3D: metres that a pixel covers for each metre from the eye.

    bool isPlan() const { return spread == 0; }
    double pixelAt(Vec3 place) const { return pixel + spread * distance(place, eye); }
};

/// The pointer, as a view has turned it into the world.
struct Pointer {
    Vec2 at;
    Sight sight = {};
    Vec3 ray = {0, -1, 0};            ///< From the eye through the pointer; straight down on the plan.
    std::vector<Subject> under = {};  ///< The entities and start that it can get at, from front to back.
    std::vector<Subject> aside = {};  ///< Those that it cannot: the locked ones, and on the plan the hidden ones too.
    bool alternate = false;           ///< Shift, or the right button: erase, or add to the selection.
    bool free = false;                ///< Ctrl: no snapping.
    QPoint onScreen = {};
    double height = 0;  ///< Metres; of the surface that it points at. On the plan, that is the current storey's floor.
    int storey = 0;     ///< Of that surface. Only the 3D view gives one below the current storey.

    /// Metres that a few pixels cover there.
    double tolerance() const { return 4 * sight.pixelAt(atHeight(at, height)); }
    std::optional<Subject> front() const { return under.empty() ? std::nullopt : std::optional(under.front()); }
    /// The same, as if the level had no other things.
    Pointer only(const std::vector<Part>& parts) const;
};

/// Whether the mouse has come so many pixels since its button went down that this is no click.
bool isDrag(QPointF pressed, QPointF now);
/// Pixels that a sideways scroll, or the wheel with Shift, moves the picture to the right. 0 for any other scroll.
double sidewaysScroll(const QWheelEvent& wheel);

/// What a tool shows under the pointer, in the plan and in 3D alike.
struct Overlay {
    std::vector<Solid> shapes = {};
    bool erasing = false;
    QString caption = {};  ///< A measure, such as the size of a room, or why a click would do nothing.
    std::vector<std::pair<Vec3, Vec3>> lines = {};  ///< They stay after a click that changed nothing.

    /// Many shapes that make up one area, and so have no outlines of their own.
    bool isPatchwork() const { return shapes.size() > 2; }
    bool operator==(const Overlay&) const = default;
};

}  // namespace mazewright
