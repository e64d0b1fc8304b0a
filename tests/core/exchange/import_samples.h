#pragma once

#include "core/exchange/files.h"
#include "core/level/cells.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace mazewright::test {

inline Result<ReadLevel> importBytes(const QByteArray& bytes, const ImportOptions& options = {}) {
    return openLevel(ScratchFolder().write("sample.dat", bytes), options);
}

inline QByteArray sample(const QString& name) { return contentOf(sourcePath("tests/fixtures/" + name)); }

/// The rows of blocks with `S`, `E` and `T` on the cells of the start, exits and targets; or the refusal.
inline QString sketchOf(const Result<ReadLevel>& read) {
    if (!read) return QString::fromStdString(read.error().text());
    const Level& level = read->level;
    QStringList rows;
    for (int row = 0; row < level.maze.rows(); ++row)
        rows << QString::fromStdString(level.maze.marks(Layer::Block, row));
    const auto draw = [&](Vec2 at, char letter) {
        const Cell cell = level.maze.cellAt(at);
        rows[cell.row][cell.column] = letter;
    };
    draw(level.player.at, 'S');
    for (const Exit& exit : *level.exits) draw(exit.at, 'E');
    for (const Target& target : *level.targets) draw(target.at, 'T');
    return rows.join('/');
}

/// Each warning, or else the refusal, as `LINE:COLUMN: message` on a line.
inline QString messagesOf(const Result<ReadLevel>& read) {
    QString all;
    for (const Diagnostic& one : read ? read->warnings : Warnings{read.error()}) {
        all += QString("%1:%2: %3\n").arg(one.line).arg(one.column).arg(QString::fromStdString(one.message));
    }
    return all;
}

inline qsizetype blockCount(const Maze& maze) {
    qsizetype count = 0;
    for (int row = 0; row < maze.rows(); ++row) count += std::ranges::count(maze.marks(Layer::Block, row), kPlain);
    return count;
}

/// By a breadth-first search from the start: the moves to the nearest exit or `unreachable`, and the cells reached.
inline QStringList walkFigures(const Level& level) {
    const Maze& maze = level.maze;
    QList<int> moves(qsizetype{maze.columns()} * maze.rows(), -1);
    const auto movesTo = [&](Cell cell) -> int& { return moves[cell.row * maze.columns() + cell.column]; };
    QList<Cell> reached{maze.cellAt(level.player.at)};
    movesTo(reached.front()) = 0;
    QString toExit = "unreachable";
    bool hasExit = false;
    for (qsizetype index = 0; index < reached.size(); ++index) {
        const Cell cell = reached[index];
        const auto isHere = [&](const Exit& exit) { return maze.cellAt(exit.at) == cell; };
        if (std::ranges::any_of(*level.exits, isHere) && !std::exchange(hasExit, true)) toExit.setNum(movesTo(cell));
        for (std::size_t side = 0; side < kSides; ++side) {
            const Cell next = stepped(cell, side);
            if (!maze.contains(blockOf(next)) || movesTo(next) >= 0) continue;
            if (maze.isSolid(blockOf(next)) || maze.isSolid(edgeOf(cell, side))) continue;
            movesTo(next) = movesTo(cell) + 1;
            reached << next;
        }
    }
    return {toExit, QString::number(reached.size())};
}

/// The rows of a table in the collection of real mazes, without its head.
inline QList<QStringList> dataTable(const QString& path) {
    QList<QStringList> rows;
    for (const QString& line : QString(contentOf(dataPath(path))).split('\n', Qt::SkipEmptyParts))
        rows << line.split('\t');
    return rows.mid(1);
}

}  // namespace mazewright::test

#define VERIFY_SAYS(read, words) \
    QVERIFY2(mazewright::test::messagesOf(read).contains(words), qPrintable(mazewright::test::messagesOf(read)))

#define VERIFY_REFUSED(attempt, words)                 \
    do {                                               \
        const Result<ReadLevel> attempted = (attempt); \
        VERIFY_SAYS(attempted, words);                 \
        QVERIFY(!attempted);                           \
    } while (false)
