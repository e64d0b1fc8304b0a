#pragma once

#include "core/exchange/import/image/ruling.h"

namespace mazewright {

/// What an ink draws on the lines of a lattice.
struct Tracing {
    Maze maze;           ///< With a wall on each edge that is drawn.
    int innerEdges = 0;  ///< Those that are not on the border.
    int innerWalls = 0;
    int unclearEdges = 0;  ///< Inner ones that are partly drawn.
    int borderGaps = 0;    ///< Edges.
    int scribbledCells = 0;

    /// Whether the ink only rules the cells off from each other, as on squared paper.
    bool isGrid = false;
    /// 1 for a maze with one way between any two cells. Less with open space, closed rooms or untidy ink, and 0 for
    /// what is no maze.
    double likeness = 0;
};

Tracing traceLines(const Ink& ink, const Lattice& lattice);

}  // namespace mazewright
