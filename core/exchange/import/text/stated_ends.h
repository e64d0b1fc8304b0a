#pragma once

#include "core/exchange/import/maze_draft.h"
#include "core/exchange/import/text/table.h"

namespace mazewright {

/// The start and exit that the text round a table gives as numbers: `"start": [0, 1]`, or two lines of two numbers.
/// Unless the numbers are named, both orders are offered, and `columnFirst` says which is the likelier.
std::vector<StatedEnds> statedEndsBeside(const Table& table, const QString& text, bool columnFirst);

}  // namespace mazewright
