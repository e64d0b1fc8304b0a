#pragma once

#include "core/yaml/comments.h"
#include "core/yaml/draft.h"

namespace mazewright {

struct Printed {
    std::string text;
    std::vector<std::string_view> deleted;  ///< The document's comments that went with deleted things.
};

/// The document's text with the changes of `root`. What did not change is copied, and a comment whose place is gone
/// gets a line of its own nearby.
///
/// Aliases keep their meaning. When an anchored value is changed, removed or moved below its aliases, the first of
/// them becomes the old value and takes over the anchor.
Printed printChanges(const YamlDocument& document, const Comments& comments, const Draft& root);

}  // namespace mazewright
