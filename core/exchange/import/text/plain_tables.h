#pragma once

#include "core/exchange/import/text/table.h"

namespace mazewright {

/// The largest table among lines that may also hold a title, a size, rulers and notes, with the separator that suits
/// it.
std::optional<Table> largestPlainTable(QStringView text, int firstLine = 1);

}  // namespace mazewright
