#pragma once

#include "core/exchange/import/text/table.h"

namespace mazewright {

/// The largest run of lines that are rows of one table, if its cells have this separator.
std::optional<Table> largestTableAmong(const std::vector<TextRow>& lines, QChar separator);

/// Warns that the second picture is not read, if it is more than a decoration.
void warnOfRival(Table& largest, const Table& rival);

}  // namespace mazewright
