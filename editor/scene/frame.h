#pragma once

#include <QImage>
#include <QPoint>

#include "core/camera/camera.h"
#include "editor/draw/draw_list.h"

namespace mazewright {

/// A picture laid over the view.
struct Panel {
    QImage image;    ///< Premultiplied, with the view's device pixel ratio.
    QPointF corner;  ///< Top left, in the view's own units.
};

/// What to draw of a level at one moment.
struct Frame {
    Pose pose;
    double nearPlane = 0.1;
    FogRange fog;  ///< Nothing is drawn past its end.
    Vec2 focus;    ///< A maze too large to build whole is built around this place.
    bool editing = false;
    DrawList draws;
    std::vector<Panel> panels = {};
    bool showsLighting = true;
    std::vector<bool> openDoors = {};  ///< Those that let light through, in the level's order.
};

/// The level's own fog; without one, a haze far beyond everything in it.
FogRange visibleRange(const Level& level, Vec3 eye);

/// The direction from the camera through a point of a view.
Vec3 rayThrough(const Pose& pose, QSizeF view, QPointF point);
/// Where a place appears in a view; nothing when it is behind the camera.
std::optional<QPointF> projected(const Pose& pose, QSizeF view, Vec3 place);

}  // namespace mazewright
