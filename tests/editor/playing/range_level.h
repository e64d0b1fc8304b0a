#pragma once

#include "tests/driver/driver.h"
#include "tests/editor/drawing/gestures.h"

namespace mazewright::test {

/// The player faces east along z = 5, toward a target at eye height.
inline Level rangeLevel(const std::string& more = {}) {
    Level level = levelFrom(
        "player: {at: [3, 5], facing: 90}\nmaze: {size: [12, 5]}\ntargets: [{id: bell, at: [9, 5], radius: 0.6}]\n" +
        more);
    level.maze = emptyLevel(12, 5).maze;
    return level;
}

}  // namespace mazewright::test
