#pragma once

#include "core/exchange/import/symbol_grid.h"

namespace mazewright {

struct WallColor {
    std::optional<SymbolGrid::Index> symbol;  ///< Nothing in a picture of one light colour.
    bool isDoubtful = false;
};

/// In a picture of blocks: the dark colour, unless another makes a border round passages that hang together.
/// The symbols are colours, the commonest first.
WallColor findWallColor(const SymbolGrid& grid);

}  // namespace mazewright
