#pragma once

#include "core/exchange/import/text/table.h"

namespace mazewright {

/// The largest table that source code or JSON writes as lists in brackets, or as strings. Comments are skipped.
std::optional<Table> largestLiteralTable(QStringView text);

}  // namespace mazewright
