#pragma once

#include "tests/bench/meter.h"

namespace mazewright::bench {

using Work = std::function<void()>;

/// `prepare(times)` answers with the work for a size of 1 or 10. What it does itself is not measured.
void compareSizes(const std::string& name, const std::function<Work(int)>& prepare);

Work saveAndOpen(const Level& level);

}  // namespace mazewright::bench
