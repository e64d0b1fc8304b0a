#pragma once

#include "app/command.h"

namespace mazewright {

/// mazewright(1), in roff.
QString manPageOf(const std::vector<Command>& commands);

}  // namespace mazewright
