#pragma once

#include "core/exchange/import/importers.h"

namespace mazewright {

/// The cells that a source marks, in reading order.
struct Landmarks {
    std::optional<Cell> start;
    std::vector<Cell> exits;

    // These two are measured in cells from the maze's corner.
    struct Rectangle {
        Vec2 centre;
        Vec2 size;
        double facing = 0;
    };
    std::vector<Vec2> targets = {};
    std::vector<Rectangle> boxes = {};
};

/// Refuses a size that is over the limit.
Result<void> checkMazeSize(qint64 columns, qint64 rows, int line = 0);

/// Makes a playable level of an imported maze. Without any marks, two openings in the border are the start and the
/// exit.
Result<ReadLevel> levelAround(Maze maze, Landmarks marks, const ImportFile& file, Warnings warnings);

}  // namespace mazewright
