#include "core/exchange/import/symbol_grid.h"

namespace mazewright {

SymbolGrid::SymbolGrid(int columns, int rows, Symbol filler)
    : columns_(columns), rows_(rows), cells_(static_cast<std::size_t>(cellCount())) {
    symbol(add(std::move(filler))).count = cellCount();
}

SymbolGrid::Index SymbolGrid::add(Symbol symbol) {
    if (const std::optional<Index> known = find(symbol.name)) return *known;
    const auto index = static_cast<Index>(symbols_.size());
    indices_.insert(symbol.name, index);
    symbol.count = 0;
    symbols_.push_back(std::move(symbol));
    return index;
}

std::optional<SymbolGrid::Index> SymbolGrid::find(const QString& name) const {
    const auto found = indices_.constFind(name);
    return found == indices_.cend() ? std::nullopt : std::optional(*found);
}

void SymbolGrid::set(Cell cell, Index symbol) {
    --symbols_[std::exchange(cells_[placeOf(cell)], symbol)].count;
    ++symbols_[symbol].count;
}

}  // namespace mazewright
