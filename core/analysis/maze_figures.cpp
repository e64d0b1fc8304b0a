#include "core/analysis/maze_figures.h"

namespace mazewright::analysis {
namespace {

constexpr std::array<Cell, 4> kCompass{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

bool leadsTo(const Maze& maze, Cell from, Cell to) {
    const Site block{Layer::Block, to.column, to.row};
    const Site edge{from.row == to.row ? Layer::WestEdge : Layer::NorthEdge, std::max(from.column, to.column),
                    std::max(from.row, to.row)};
    return maze.contains(block) && !maze.isSolid(block) && !maze.isSolid(edge);
}

/// Whether the four cells round a cell's south-east corner have nothing between them.
bool isOpenSquare(const Maze& maze, Cell cell) {
    const Cell east{cell.column + 1, cell.row};
    const Cell south{cell.column, cell.row + 1};
    const Cell across{east.column, south.row};
    return leadsTo(maze, cell, east) && leadsTo(maze, cell, south) && leadsTo(maze, east, across) &&
           leadsTo(maze, south, across);
}

}  // namespace

void countCells(Figures& figures, const Maze& maze, Vec2 start, const Budget& budget) {
    const Cell first = maze.cellAt(start);
    const Site firstBlock{Layer::Block, first.column, first.row};
    if (!maze.contains(firstBlock) || maze.isSolid(firstBlock)) return;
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
        for (const Cell step : kCompass) {
            const Cell next{cell.column + step.column, cell.row + step.row};
            if (!leadsTo(maze, cell, next)) continue;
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
