#pragma once

#include <optional>

#include <QPalette>

#include "core/base/vector.h"

namespace mazewright {

constexpr int kRulerWidth = 16;  ///< Pixels.

/// Metres along the top and left of a view that shows `visible`, with a mark for the pointer.
void paintRulers(QPainter& painter, QSize view, const Area& visible, std::optional<Vec2> pointer,
                 const QPalette& palette);

}  // namespace mazewright
