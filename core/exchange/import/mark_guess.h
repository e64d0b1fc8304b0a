#pragma once

#include "core/exchange/import/symbol_grid.h"

namespace mazewright {

/// Picks the start and the exit among the symbols of a text that have no meaning yet, unless others have those.
void guessMarks(SymbolGrid& grid);

}  // namespace mazewright
