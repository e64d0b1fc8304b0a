#pragma once

#include "core/exchange/props/loaded_model.h"

namespace mazewright {

/// Ever coarser copies of a model, as far as each saves enough triangles to be worth keeping.
std::vector<CoarseModel> coarserOf(const LoadedModel& model);

}  // namespace mazewright
