#pragma once

#include "core/format/draft.h"
#include "core/format/yaml_document.h"

namespace mazewright {

/// The document's text with the changes of `root`. A changed collection keeps its layout and comments if it lies fewer
/// than `keptLevels` below the root; otherwise it is written anew.
///
/// Aliases keep their meaning. When an anchored value is changed, removed or moved below its aliases, the first of
/// them becomes the old value and takes over the anchor.
std::string printChanges(const YamlDocument& document, const Draft& root, std::size_t keptLevels = kMaxNesting);

}  // namespace mazewright
