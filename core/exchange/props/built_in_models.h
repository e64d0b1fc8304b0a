#pragma once

#include <string_view>

#include "core/exchange/model/model.h"

namespace mazewright {

/// Makes a barrel, a crate, a table or a torch. Nothing for any other name.
std::optional<model::Model> builtInModel(std::string_view name);

/// A cube of 1 m: chequered for a model that cannot be read, and plain grey for one that is on its way.
model::Model placeholderModel(bool hasFailed);

}  // namespace mazewright
