#pragma once

#include "core/exchange/import/maze_draft.h"
#include "core/exchange/import/text/table.h"

namespace mazewright {

/// Each cell of the table is a cell of the maze. Refuses a table whose rows are records.
Result<MazeDraft> draftCells(const ImportFile& file, const Table& table);

/// Whether it is a `.cub` file, in which N, E, S or W is the start and says where it faces.
bool isRaycasterScene(const ImportFile& file);

}  // namespace mazewright
