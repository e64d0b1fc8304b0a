#pragma once

#include "core/format/level_source.h"
#include "core/yaml/comments.h"
#include "core/yaml/draft.h"

namespace mazewright {

/// Whether every value that a draft keeps from its source has arrived, unchanged, in the text that was written.
bool keepsValues(const Draft& draft, const YamlNode& written);

/// The comments of `before` that are neither in `after` nor among `deleted`, each with its line.
Warnings commentsLost(const Comments& before, const Comments& after, std::span<const std::string_view> deleted = {});

}  // namespace mazewright
