#pragma once

#include <QString>

#include "core/level/solid.h"
#include "core/level/subject.h"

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
    Vec3 ray = {0, -1, 0};             ///< From the eye through the pointer; straight down on the plan.
    std::optional<Subject> over = {};  ///< The entity or start under it.
    bool alternate = false;            ///< Shift, or the right button: erase, or add to the selection.
    bool free = false;                 ///< Ctrl: no snapping.

    /// Metres that a few pixels cover there.
    double reach() const { return 4 * sight.pixelAt(atHeight(at, 0)); }
};

/// What a tool shows under the pointer, in the plan and in 3D alike.
struct Overlay {
    std::vector<Solid> shapes = {};
    bool erasing = false;
    QString caption = {};  ///< A measure, such as the size of a room.

    /// Many shapes that make up one area, and so have no outlines of their own.
    bool isPatchwork() const { return shapes.size() > 2; }
    bool operator==(const Overlay&) const = default;
};

}  // namespace mazewright
