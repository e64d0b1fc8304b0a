#pragma once

#include <stop_token>

#include "core/base/vector.h"
#include "core/exchange/model/model.h"

namespace mazewright::bake {

/// How a model sits in every frame of its sheet.
struct Framing {
    QSize pixels;
    Vec3 foot;         ///< The point of the model at the middle of the frame's bottom edge.
    double scale = 1;  ///< Pixels for one unit of the model.
};

/// A level, parallel view from a compass bearing, lit from above the viewer's left shoulder. Alpha is the share of a
/// pixel that is covered, and is not multiplied into the colour. The picture is unfinished after a stop.
QImage renderFrame(const model::Model& model, const Framing& framing, double bearing, const std::stop_token& stop);

}  // namespace mazewright::bake
