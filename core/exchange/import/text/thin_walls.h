#pragma once

#include "core/exchange/import/maze_draft.h"
#include "core/exchange/import/text/table.h"

namespace mazewright {

// The ways in which a text gives walls between its cells. Those that return nothing were not meant.

/// `+--+`, or box-drawing characters.
Result<MazeDraft> draftLinePicture(const ImportFile& file, QStringView text);
/// Whether so many lines of such a picture stray from its grid that they are no slips.
bool isOffAnyGrid(QStringView text);

/// `|_|`, where a line of text holds the cells and the walls below them.
std::optional<Result<MazeDraft>> draftUnderscores(const ImportFile& file, const Table& table);

/// A number from 0 to 15 for each cell, with a bit for each side.
bool holdsSideBits(const Table& table);
std::optional<Result<MazeDraft>> draftSideBits(const ImportFile& file, const Table& table);

}  // namespace mazewright
