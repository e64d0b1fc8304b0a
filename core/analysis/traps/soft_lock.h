#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/orders/orders.h"

namespace mazewright::analysis {

/// For a level that has been won: sets `softLock`, and with a trap also `trap` and its problem.
void findSoftLock(Analysis& result, Orders& orders);

}  // namespace mazewright::analysis
