#pragma once

#include <memory>

#include "core/exchange/props/loaded_model.h"
#include "core/level/level.h"

namespace mazewright {

// Models are read once for the whole program, and shared by its views, checks and exports. Any thread may ask.

/// Never null: what cannot be read is a placeholder that says why.
using ModelRef = std::shared_ptr<const LoadedModel>;

/// The model as its files are now. It waits while they are read.
ModelRef currentModel(const ModelSource& source);
ModelRef currentModel(const Settings& settings, const std::string& name);

/// The model as it was last read, which is quick enough for every frame. It reads one that nobody has yet, unless that
/// is expected.
ModelRef modelNamed(const Settings& settings, const std::string& name);

/// Says that another thread is about to call currentModel() for each of a level's own models. Until it has, they are
/// placeholders. All other models are forgotten.
void expectModels(const Settings& settings);

}  // namespace mazewright
