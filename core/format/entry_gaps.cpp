#include "core/format/entry_gaps.h"

namespace mazewright {
namespace {

EntryGaps blockGaps(const TextScan& scan, const YamlNode& block) {
    EntryGaps gaps;
    std::size_t from = block.body;
    for (std::size_t slot = 0; slot < block.entryCount(); ++slot) {
        gaps.leads.emplace_back(scan.between(from, scan.lineStart(block.headAt(slot).start)));
        from = scan.lineEnd(block.valueAt(slot).end) + 1;
    }
    return gaps;
}

EntryGaps flowGaps(const TextScan& scan, const YamlNode& flow) {
    EntryGaps gaps;
    const std::size_t count = flow.entryCount();
    for (std::size_t slot = 0; slot <= count; ++slot) {
        const std::size_t from = slot == 0 ? flow.body + 1 : flow.valueAt(slot - 1).end;
        const std::size_t to = slot == count ? flow.end - 1 : flow.headAt(slot).start;
        std::string gap(scan.between(from, to));
        const std::size_t comma = scan.nextToken(from);
        gaps.endsInComma = comma < to && scan.at(comma) == ',';
        if (gaps.endsInComma) gap.erase(comma - from, 1);
        const std::size_t lineBreak = std::min(gap.find('\n'), gap.size());
        const std::size_t split = hasComment(gap.substr(0, lineBreak)) ? lineBreak : 0;
        (slot == 0 ? gaps.opening : gaps.tails.emplace_back()) = gap.substr(0, split);
        (slot == count ? gaps.closing : gaps.leads.emplace_back()) = gap.substr(split);
    }
    return gaps;
}

}  // namespace

EntryGaps gapsOf(const TextScan& scan, const YamlNode& collection, const Draft& draft) {
    const bool isBlock = collection.style == YamlNode::Style::Block;
    EntryGaps gaps = isBlock ? blockGaps(scan, collection) : flowGaps(scan, collection);
    std::vector<bool> stays(collection.entryCount());
    for (const DraftEntry& entry : draft.entries) {
        if (entry.slot != kNoSlot && draft.source == &collection) stays[entry.slot] = true;
    }
    std::string orphans;
    const auto adopt = [&](std::string& gap) {
        if (!isBlock && !orphans.empty() && gap.find('\n') == std::string::npos) gap.insert(0, "\n  ");
        gap.insert(0, orphans);
        orphans.clear();
    };
    for (std::size_t slot = 0; slot < stays.size(); ++slot) {
        std::string& lead = gaps.leads[slot];
        if (stays[slot]) {
            adopt(lead);
        } else if (hasComment(lead)) {
            orphans += isBlock ? lead : lead.substr(0, lead.rfind('\n'));
        }
    }
    adopt(gaps.closing);
    return gaps;
}

}  // namespace mazewright
