#pragma once

#include <span>

#include "core/level/level.h"

namespace mazewright {

/// A level to start from. Its player steps and jumps.
struct Template {
    const char* label = "";
    const char* help = "";
    int leastSide = 1;  ///< Cells.
    Level (*build)(int columns, int rows) = nullptr;
};

std::span<const Template> templates();

}  // namespace mazewright
