#pragma once

#include "editor/tools/tool.h"

namespace mazewright {

/// A knob on the selected thing that drags one of its fields.
struct Handle {
    enum class Kind { Facing, Radius, Width, Depth, Height, Elevation, Waypoint, Scale, Range };

    Kind kind = Kind::Facing;
    Vec3 at;
    Vec3 stem;  ///< Where the line that holds it starts.
    std::size_t waypoint = 0;

    bool isUpright() const { return kind == Kind::Height || kind == Kind::Elevation; }
};

constexpr double kHandlePixels = 4.5;  ///< Radius.

/// None unless exactly one thing is selected.
std::vector<Handle> handlesOf(const Document& document, const Sight& sight);
std::optional<Handle> handleUnder(const Document& document, const Pointer& pointer);
QString nameOf(Handle::Kind kind);

struct HandleDrag {
    Patch patch;
    QString caption;
};

/// The edit for a handle that was taken at `pressed`. The level must be as it was then.
HandleDrag dragHandle(const Workbench& bench, const Handle& handle, const Pointer& pressed, const Pointer& now);

}  // namespace mazewright
