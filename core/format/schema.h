#pragma once

#include "core/format/data_tree.h"

namespace mazewright {

/// The JSON Schema (draft 7) of a level file in its usual spelling. The reader takes more, such as quoted numbers.
DataTree levelSchema();

}  // namespace mazewright
