#pragma once

#include "core/exchange/import/import_file.h"
#include "core/exchange/import/symbol_grid.h"

namespace mazewright {

/// A start and an exit that a file gives by their numbers.
struct StatedEnds {
    Cell start;
    Cell exit;
    int line = 0;
};

/// What a reader finds in a file, before the legend is applied.
struct MazeDraft {
    SymbolGrid grid;
    /// Its maze has the grid's size. It holds what needs no legend, such as thin walls and a map's objects, in metres.
    Level level;
    std::optional<Cell> start = {};     ///< If something other than a symbol marks it.
    std::optional<double> facing = {};  ///< Of that start, in degrees.
    /// The ways to read such numbers. Without a marked start, the first whose cells are free is taken.
    std::vector<StatedEnds> statedEnds = {};
    /// Whether the reader has said what is solid. If not, the legend's guess looks for the wall among the symbols.
    bool knowsWalls = true;
    double shareUnread = 0;          ///< Of the file's content, the share that lies outside the grid.
    std::vector<int> rowLines = {};  ///< In a text, the line on which each row stands. Else empty.
    Warnings warnings = {};

    void warn(const QString& message, int line = 0, int column = 0) {
        warnings.push_back({message.toStdString(), line, column});
    }
};

/// Refuses a size that is over the limit.
Result<void> checkMazeSize(qint64 columns, qint64 rows, int line = 0);

/// For a text that was not read to its end, so that its size is unknown.
Diagnostic overMazeLimit(int line = 0);

/// An open maze with `filler` in every cell, or the refusal of a size that is over a limit.
Result<MazeDraft> blankDraft(const ImportFile& file, qint64 columns, qint64 rows, Symbol filler, int line = 0);

/// An exit in the middle of a cell, which cannot be reached from the next one.
Exit exitIn(const Maze& maze, Cell cell);

/// Names for a message, in quotes. A long list is cut short.
QString listed(const QStringList& names);

}  // namespace mazewright
