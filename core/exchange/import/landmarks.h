#pragma once

#include "core/exchange/import/importers.h"

namespace mazewright {

/// The cells that a source marks, in reading order.
struct Landmarks {
    std::optional<Cell> start;
    std::vector<Cell> exits;
};

/// Makes a playable level of an imported maze. Without any marks, two openings in the border are the start and the
/// exit.
Result<ReadLevel> levelAround(Maze maze, Landmarks marks, const ImportFile& file, Warnings warnings);

}  // namespace mazewright
