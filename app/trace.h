#pragma once

#include "core/camera/camera.h"

namespace mazewright {

// The lines that `simulate` prints. Other programs read them: add fields, but change none.

std::string tickJson(const State& state, const Camera& camera, const std::vector<Event>& events);
std::string outcomeJson(const Level& level, const State& state);

}  // namespace mazewright
