#include "core/analysis/maze_figures.h"

#include "core/level/aperture.h"

namespace mazewright::analysis {
namespace {

/// Whether the four cells round a cell's south-east corner have nothing between them.
bool isOpenSquare(const Maze& maze, Cell cell) {
    return leadsOn(maze, cell, 1) && leadsOn(maze, cell, 2) && leadsOn(maze, stepped(cell, 1), 2) &&
           leadsOn(maze, stepped(cell, 2), 1);
}

}  // namespace

void countCells(Figures& figures, const Maze& maze, Cell first, const Budget& budget) {
    if (!isFree(maze, first)) return;
    const auto columns = static_cast<std::size_t>(maze.columns());
    std::vector<bool> seen(columns * static_cast<std::size_t>(maze.rows()));
    const auto seenAt = [&](Cell cell) {
        return seen[static_cast<std::size_t>(cell.row) * columns + static_cast<std::size_t>(cell.column)];
    };
    int cells = 0;
    int ways = 0;
    int openSquares = 0;
    int deadEnds = 0;
    seenAt(first) = true;
    for (std::vector<Cell> open{first}; !open.empty();) {
        if (cells++ % 4096 == 0) budget.check();
        const Cell cell = open.back();
        open.pop_back();
        int own = 0;
        for (std::size_t side = 0; side < kSides; ++side) {
            if (!passesOn(maze, cell, side)) continue;
            const Cell next = stepped(cell, side);
            ++own;
            if (!seenAt(next)) open.push_back(next);
            seenAt(next) = true;
        }
        ways += own;
        deadEnds += own == 1 ? 1 : 0;
        openSquares += isOpenSquare(maze, cell) ? 1 : 0;
    }
    figures.deadEnds = deadEnds;
    // Euler's formula counts the cycles; those round a bare corner go round nothing.
    figures.loops = ways / 2 - cells + 1 - openSquares;
}

}  // namespace mazewright::analysis
