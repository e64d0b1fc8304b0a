#pragma once

#include "core/exchange/import/image/ink.h"
#include "core/level/maze.h"

namespace mazewright {

/// The lines between the columns, or between the rows, of a picture.
struct Ruling {
    std::vector<double> lines;  ///< Their middles, in pixels from the picture's edge. One more than there are cells.
    double thickness = 0;       ///< Pixels. Blocks have no line between them.
    int linesSeen = 0;          ///< The others are placed by the pitch.

    static Ruling even(int first, int pixels, int cells);
    /// With a cell for each line too.
    Ruling asBlocks() const;

    int cells() const { return static_cast<int>(lines.size()) - 1; }
    double pitch() const { return (lines.back() - lines.front()) / cells(); }
    double line(int index) const { return lines[static_cast<std::size_t>(index)]; }
    int middleOf(int cell) const { return static_cast<int>((line(cell) + line(cell + 1)) / 2); }
    /// The first and last pixel of a cell that are clear of its lines, without a share of the cell at each end.
    std::pair<int, int> insideOf(int cell, double rim) const;
    /// The first and last pixel in which a line may be drawn.
    std::pair<int, int> bandOf(int index) const;
};

/// Where the cells of a picture lie.
struct Lattice {
    Ruling across;
    Ruling down;

    CellRange cells() const { return {{}, {across.cells() - 1, down.cells() - 1}}; }
    int cellCount() const { return across.cells() * down.cells(); }
    double pitch() const { return std::min(across.pitch(), down.pitch()); }
    /// With the outer lines.
    QRect area() const;
    /// The pixels that show what stands in a cell, or on an edge. They may reach over the picture's edge.
    QRect pixelsOf(Site site) const;
};

/// The few lattices of evenly spaced lines that fill an area, and on which its thin strokes may lie.
std::vector<Lattice> likelyLattices(const Ink& ink, QRect area);

}  // namespace mazewright
