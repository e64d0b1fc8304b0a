#pragma once

#include "core/yaml/comments.h"
#include "core/yaml/draft.h"

namespace mazewright {

/// The white space and comments around the entries of a collection, shared out so that they can move with them.
struct EntryGaps {
    /// What stands before an entry or a closing bracket.
    struct Lead {
        std::string lines;    ///< Comment lines and blank lines, each with `\n` before it.
        std::string spacing;  ///< A line break and indentation or, in brackets, perhaps only spaces.
    };

    std::string opening;      ///< The rest of the opening bracket's line.
    std::vector<Lead> leads;  ///< By slot, and one more for the end.
    /// By slot: the rest of the entry's line, without a comma. In a block, also the comments indented under it.
    std::vector<std::string> tails;
    bool endsInComma = false;
    std::vector<std::string_view> deleted;  ///< The comments that go with deleted things.
};

/// The comments of an entry that `draft` drops pass to the next entry that stays, as lines above it. Only those at
/// the ends of a deleted thing's own lines go with it.
EntryGaps gapsOf(const TextScan& scan, const Comments& comments, const Draft& draft);

/// In brackets: the text from the end of the entry before `slot` to the start of that one, with the comma.
std::string_view gapBefore(const TextScan& scan, const YamlNode& flow, std::size_t slot);

}  // namespace mazewright
