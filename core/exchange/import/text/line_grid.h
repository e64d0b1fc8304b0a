#pragma once

#include "core/exchange/import/text/line_picture.h"

namespace mazewright {

/// Where the corners of a picture's cells stand.
struct LineGrid {
    int left = 0;    ///< The place in a line of the west border.
    int across = 0;  ///< Characters from one corner to the next.
    int down = 0;    ///< Lines from one corner to the next.
    int columns = 0;
    int rows = 0;

    int right() const { return left + columns * across; }
};

/// How many lines do not keep to the grid that most of the picture follows.
std::size_t strayLines(const LinePicture& picture);

/// Finds the grid that most of the picture follows, and refuses the first line that strays from it.
Result<LineGrid> measureGrid(const LinePicture& picture);

}  // namespace mazewright
