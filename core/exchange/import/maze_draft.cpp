#include "core/exchange/import/maze_draft.h"

#include "core/exchange/messages.h"

namespace mazewright {

Result<void> checkMazeSize(qint64 columns, qint64 rows, int line) {
    if (std::max(columns, rows) <= kMaxMazeSide) return {};
    return refusal(
        Files::tr("the maze has %1 x %2 cells, and the limit is %3 x %3").arg(columns).arg(rows).arg(kMaxMazeSide),
        line);
}

Diagnostic overMazeLimit(int line) {
    return diagnostic(Files::tr("the maze is larger than the limit of %1 x %1 cells").arg(kMaxMazeSide), line);
}

Result<MazeDraft> blankDraft(const ImportFile& file, qint64 columns, qint64 rows, Symbol filler, int line) {
    if (std::min(columns, rows) < 1) return refusal(Files::tr("the map has no cells"), line);
    if (const auto fits = checkMazeSize(columns, rows, line); !fits) return failure(fits.error());
    Level level;
    level.settings.name = file.name.toStdString();
    Maze& maze = level.maze;
    maze.reset(static_cast<int>(columns), static_cast<int>(rows));
    maze.cell = file.options.cell.value_or(maze.cell);
    if (std::max(maze.columns(), maze.rows()) * maze.cell > Field::kLimit) {
        return refusal(
            Files::tr("with cells this large the maze is over the limit of 1,000,000 m; choose smaller ones"));
    }
    return MazeDraft{SymbolGrid(maze.columns(), maze.rows(), std::move(filler)), level};
}

Exit exitIn(const Maze& maze, Cell cell) {
    Exit exit;
    exit.at = maze.centreOf(cell);
    exit.radius = std::min(exit.radius, maze.cell / 2);
    return exit;
}

QString listed(const QStringList& names) {
    constexpr qsizetype kMostNames = 40;
    if (names.isEmpty()) return Files::tr("none");
    const QString some = '`' + names.mid(0, kMostNames).join("`, `").simplified() + '`';
    return names.size() <= kMostNames ? some : Files::tr("%2 and %1 more").arg(names.size() - kMostNames).arg(some);
}

}  // namespace mazewright
