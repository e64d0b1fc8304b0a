#pragma once

#include "core/exchange/import/symbol_grid.h"

namespace mazewright {

/// The two symbols that most of a maze is made of. A grid may lack either.
struct WallAndFloor {
    Symbol* wall = nullptr;
    Symbol* floor = nullptr;
    bool isAmbiguous = false;  ///< They could as well be the other way round, so neither was given a meaning.
};

/// Gives a meaning to the walls and the main floor among the symbols that have none. It goes by what the symbols
/// usually mean, by the border, and by whether the free cells hang together.
WallAndFloor guessWalls(SymbolGrid& grid);

}  // namespace mazewright
