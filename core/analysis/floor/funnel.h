#pragma once

#include "core/analysis/floor/polygon.h"

namespace mazewright::analysis {

/// A portal as seen by one who goes through it.
struct Gate {
    Vec2 left;
    Vec2 right;
};

/// The shortest line from one place to another through a row of gates, as the gates that it bends at. The end counts as
/// one more gate.
std::vector<std::pair<std::size_t, Vec2>> funnel(Vec2 from, std::vector<Gate> gates, Vec2 to);

}  // namespace mazewright::analysis
