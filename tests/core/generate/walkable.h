#pragma once

#include <deque>

#include "core/level/maze.h"

namespace mazewright::test {

/// The cells that a walker can step to from one cell. It shares no code with the generators.
inline std::vector<Cell> waysFrom(const Maze& maze, Cell cell) {
    std::vector<Cell> ways;
    const int column = cell.column;
    const int row = cell.row;
    const auto consider = [&](Site edge, Cell next) {
        const Site block{Layer::Block, next.column, next.row};
        if (maze.contains(block) && !maze.isSolid(block) && !maze.isSolid(edge)) ways.push_back(next);
    };
    consider({Layer::NorthEdge, column, row}, {column, row - 1});
    consider({Layer::NorthEdge, column, row + 1}, {column, row + 1});
    consider({Layer::WestEdge, column, row}, {column - 1, row});
    consider({Layer::WestEdge, column + 1, row}, {column + 1, row});
    return ways;
}

/// The length of the shortest walk to each cell that can be reached.
inline std::map<Cell, int> stepsFrom(const Maze& maze, Cell start) {
    std::map<Cell, int> steps{{start, 0}};
    for (std::deque<Cell> open{start}; !open.empty(); open.pop_front()) {
        for (const Cell next : waysFrom(maze, open.front())) {
            if (steps.emplace(next, steps.at(open.front()) + 1).second) open.push_back(next);
        }
    }
    return steps;
}

struct Census {
    int freeCells = 0;
    int passages = 0;
    int deadEnds = 0;
};

inline Census censusOf(const Maze& maze) {
    Census census;
    for (int index = 0; index < maze.columns() * maze.rows(); ++index) {
        const Cell cell{index % maze.columns(), index / maze.columns()};
        if (maze.isSolid({Layer::Block, cell.column, cell.row})) continue;
        const auto ways = static_cast<int>(waysFrom(maze, cell).size());
        ++census.freeCells;
        census.passages += ways;
        census.deadEnds += ways == 1 ? 1 : 0;
    }
    census.passages /= 2;
    return census;
}

}  // namespace mazewright::test
