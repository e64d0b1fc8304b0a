#pragma once

#include "core/format/draft.h"
#include "core/format/text_scan.h"

namespace mazewright {

/// The white space and comments around the entries of a collection, shared out so that they can move with them.
struct EntryGaps {
    std::string opening;             ///< A comment on the line of the opening bracket.
    std::vector<std::string> leads;  ///< By slot: what stands before the entry. In a block, whole lines.
    std::vector<std::string> tails;  ///< By slot, in brackets only: a comment after the entry on its line.
    std::string closing;             ///< What stands after the last entry.
    bool endsInComma = false;
};

/// Comment lines above an entry that `draft` drops may be headings, so they pass to the next entry that stays.
EntryGaps gapsOf(const TextScan& scan, const YamlNode& collection, const Draft& draft);

inline bool hasComment(std::string_view gap) { return gap.find('#') != std::string_view::npos; }

}  // namespace mazewright
