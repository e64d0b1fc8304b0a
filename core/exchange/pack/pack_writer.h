#pragma once

#include "core/exchange/pack/pack_reader.h"

namespace mazewright {

/// The zip of some levels, in order, with all their images and models. Each keeps its comments and layout.
Result<FileContent> packOf(const QString& name, const std::vector<OpenedLevel>& levels);

}  // namespace mazewright
