#pragma once

#include <QHash>
#include <QRgb>

#include "core/exchange/import/meaning.h"
#include "core/level/maze.h"

namespace mazewright {

// The names of the symbols that cannot be seen.
inline const QString kSpaceSymbol = "space";
inline const QString kEmptySymbol = "empty";

/// One of the things that the cells of a source hold: a character, a number, a colour or a tile.
struct Symbol {
    QString name;  ///< As `--legend` takes it.
    /// A reader sets it where its format says what the symbol is. The others are guessed.
    std::optional<Meaning> meaning = {};
    bool isDoubtful = false;         ///< The meaning could be wrong, and a warning says so.
    QString label = {};              ///< What the source calls it, if it has a word for it.
    std::optional<QRgb> color = {};  ///< How the source shows it, if by a colour.
    int line = 0;                    ///< Where it first stands in a text, from 1.
    int count = 0;                   ///< Cells. The grid keeps it.

    bool is(Meaning::Kind kind) const { return meaning && meaning->kind == kind; }
};

/// A symbol for each cell of a maze.
class SymbolGrid {
public:
    using Index = std::uint32_t;

    /// Every cell holds `filler`, whose index is 0.
    SymbolGrid(int columns, int rows, Symbol filler);

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    int cellCount() const { return columns_ * rows_; }
    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.row >= 0 && cell.column < columns_ && cell.row < rows_;
    }

    /// The index of the symbol with this name. Only a new name is added.
    Index add(Symbol symbol);
    std::optional<Index> find(const QString& name) const;
    void set(Cell cell, Index symbol);
    Index at(Cell cell) const { return cells_[placeOf(cell)]; }
    const Symbol& symbolAt(Cell cell) const { return symbols_[at(cell)]; }

    /// By index. Some may be in no cell.
    const std::vector<Symbol>& symbols() const { return symbols_; }
    Symbol& symbol(Index index) { return symbols_[index]; }

private:
    std::size_t placeOf(Cell cell) const {
        assert(contains(cell));
        return static_cast<std::size_t>(std::int64_t{cell.row} * columns_ + cell.column);
    }

    int columns_;
    int rows_;
    std::vector<Index> cells_;
    std::vector<Symbol> symbols_;
    QHash<QString, Index> indices_;
};

}  // namespace mazewright
