#pragma once

#include "core/level/cells.h"
#include "core/level/solid.h"

namespace mazewright {

/// In metres, and from the floor.
struct OpeningSize {
    double width = 0;
    double sill = 0;
    double lintel = 0;
};
/// As the style asks for it, whether or not its wall is that large.
OpeningSize openingSizeOf(const Maze& maze, const Style& style);

/// The hole that an opening cuts through a wall or block.
struct Aperture {
    static constexpr int kArchSegments = 12;

    Solid hole;       ///< From face to face along `forward`, and up to the crown of an arch.
    double rise = 0;  ///< Metres from where an arch springs to its crown.

    /// A corner of the arch, from 0 on the left to kArchSegments: metres right of the middle, and its height.
    std::pair<double, double> archPoint(int index) const;
    /// The glass or bars that may fill it.
    Solid pane(const Maze& maze) const;
};

inline bool hasOpening(const Maze& maze, Site site) {
    return isUpright(site.layer) && maze.styleOf(maze.at(site)).opening != Opening::None && maze.isSolid(site);
}

/// Nothing without an opening, and for one that misses the wall. A block is pierced toward its freest neighbours.
std::optional<Aperture> apertureOf(const Maze& maze, Site site);

/// Whether a site is free, or has an opening down to the floor with no pane in it.
bool isPassable(const Maze& maze, Site site);
/// Whether one can go from a cell to its neighbour, through doorways and arches too.
inline bool passesOn(const Maze& maze, Cell cell, std::size_t side) {
    const Site next = blockOf(stepped(cell, side));
    return maze.contains(next) && isPassable(maze, next) && isPassable(maze, edgeOf(cell, side));
}

/// Appends all that is solid at a site: the parts round an opening, or a ceiling with the bulkheads on its north and
/// west edges. An arch is solid in steps, which lie just inside its curve.
void addSolidsOf(std::vector<Solid>& solids, const Maze& maze, Site site, bool withPane = true);

}  // namespace mazewright
