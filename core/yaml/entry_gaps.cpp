#include "core/yaml/entry_gaps.h"

namespace mazewright {
namespace {

EntryGaps blockGaps(const TextScan& scan, const YamlNode& block) {
    EntryGaps gaps;
    const std::size_t column = scan.columnOf(block.place());
    std::size_t from = block.body;
    for (std::size_t slot = 0; slot < block.entryCount(); ++slot) {
        const std::string above = '\n' + std::string(scan.between(from, scan.lineStart(block.headAt(slot).start)));
        gaps.leads.push_back({above.substr(0, above.size() - 1), '\n' + std::string(column, ' ')});
        const std::size_t end = block.valueAt(slot).end;
        from = end + gaps.tails.emplace_back(scan.between(end, scan.endOfCommentsUnder(end, column))).size() + 1;
    }
    gaps.leads.emplace_back();
    return gaps;
}

EntryGaps flowGaps(const TextScan& scan, const YamlNode& flow) {
    EntryGaps gaps;
    for (std::size_t slot = 0; slot <= flow.entryCount(); ++slot) {
        std::string gap(gapBefore(scan, flow, slot));
        const std::size_t comma = TextScan{gap}.nextToken(0);
        gaps.endsInComma = comma < gap.size();
        if (gaps.endsInComma) gap.erase(comma, 1);
        const bool breaksLine = gap.find('\n') != std::string::npos;
        const std::size_t first = breaksLine ? gap.find('\n') : 0;
        const std::size_t last = breaksLine ? gap.rfind('\n') : 0;
        std::string& tail = slot == 0 ? gaps.opening : gaps.tails.emplace_back();
        if (hasComment(gap.substr(0, first))) tail = gap.substr(0, first);
        if (tail.starts_with('#')) tail.insert(0, " ");
        gaps.leads.push_back({gap.substr(first, last - first), gap.substr(last)});
    }
    return gaps;
}

bool lendsValues(const YamlNode* node) {
    return node->isAliased || (node->hasReferences && std::ranges::any_of(node->items, lendsValues));
}

/// The comments within and after an entry that is dropped, as lines.
std::string commentsLeftBy(const TextScan& scan, const Comments& comments, const Draft& draft, std::size_t slot,
                           EntryGaps& gaps) {
    const YamlNode& collection = *draft.source;
    const std::size_t valueEnd = collection.valueAt(slot).end;
    const bool isBlock = collection.style == YamlNode::Style::Block;
    const std::size_t end =
        isBlock || gaps.tails[slot].empty() ? valueEnd + gaps.tails[slot].size() : scan.lineEnd(valueEnd);
    // On a line that it shares with the entry before, a comment may be about both. Values that an alias uses live on.
    const bool takesComments =
        draft.listsThings && gaps.leads[slot].spacing.starts_with('\n') && !lendsValues(&collection.valueAt(slot));
    std::string lines;
    for (const std::string_view comment : comments.between(collection.headAt(slot).start, end)) {
        if (takesComments && !comments.hasOwnLine(comment)) {
            gaps.deleted.push_back(comment);
        } else {
            lines += comments.asLine(comment);
        }
    }
    return lines;
}

}  // namespace

std::string_view gapBefore(const TextScan& scan, const YamlNode& flow, std::size_t slot) {
    return scan.between(slot == 0 ? flow.body + 1 : flow.valueAt(slot - 1).end,
                        slot == flow.entryCount() ? flow.end - 1 : flow.headAt(slot).start);
}

EntryGaps gapsOf(const TextScan& scan, const Comments& comments, const Draft& draft) {
    const YamlNode& collection = *draft.source;
    const std::size_t count = collection.entryCount();
    EntryGaps gaps =
        collection.style == YamlNode::Style::Block ? blockGaps(scan, collection) : flowGaps(scan, collection);
    std::vector<bool> stays(count + 1);
    stays.back() = true;
    for (const DraftEntry& entry : draft.entries) {
        if (entry.slot != kNoSlot) stays[entry.slot] = true;
    }
    EntryGaps::Lead left;  // By the dropped entries since the last that stays.
    for (std::size_t slot = 0; slot <= count; ++slot) {
        EntryGaps::Lead& lead = gaps.leads[slot];
        // Blank lines alone only set entries apart, so one set of them is enough.
        if (!hasComment(left.lines) && (!lead.lines.empty() || slot == count)) left.lines.clear();
        left.lines += lead.lines;
        if (lead.spacing.starts_with('\n') || (slot == count && left.lines.empty())) left.spacing = lead.spacing;
        if (!stays[slot]) {
            left.lines += commentsLeftBy(scan, comments, draft, slot, gaps);
            continue;
        }
        if (left.spacing.empty()) left.spacing = lead.spacing;
        lead = std::exchange(left, {});
    }
    return gaps;
}

}  // namespace mazewright
