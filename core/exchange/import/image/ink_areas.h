#pragma once

#include "core/exchange/import/image/ink.h"

namespace mazewright {

/// The few rectangles that a maze may fill: the largest drawings, without a title, arrows or a frame round them.
std::vector<QRect> likelyAreas(const Ink& ink);

/// Of all that is drawn: the ink, or the rest if the margin is in its colour.
double shareOutside(const Ink& ink, QRect area);

}  // namespace mazewright
