#pragma once

#include "core/exchange/import/image/layout.h"
#include "core/exchange/import/symbol_grid.h"

namespace mazewright {

/// A symbol for each colour of the cells, the commonest first, with no meaning yet. A dot or a line gives a cell its
/// colour, and so does one just outside a gap in the border.
SymbolGrid colorsOfCells(const PictureLayout& layout, bool isBlurred);

}  // namespace mazewright
