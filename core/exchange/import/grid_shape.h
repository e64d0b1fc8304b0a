#pragma once

#include "core/exchange/import/symbol_grid.h"

namespace mazewright {

// Measures of where a grid's symbols lie. Lists are by the symbols' indices.

/// Of the cells of the border, the share that each symbol has. A margin round a closed border is passed over.
std::vector<double> borderShares(const SymbolGrid& grid);

int cellsOnRim(const SymbolGrid& grid, SymbolGrid::Index symbol);

/// Of each symbol's cells, the share that have a neighbour with the same symbol.
std::vector<double> clumpedShares(const SymbolGrid& grid);

struct FreeSpace {
    double joinedShare = 0;     ///< Of the free cells, the share in their largest piece.
    bool joinsCorners = false;  ///< Whether one can walk from the first cell to the last.
    int piecesWithMarks = 0;    ///< Those with a symbol that stands once, as a start or an exit does.
};
FreeSpace freeSpaceOf(const SymbolGrid& grid, const std::vector<bool>& isSolid);

}  // namespace mazewright
