#include "core/yaml/printer.h"

#include <unordered_map>

#include "core/yaml/entry_gaps.h"
#include "core/yaml/spelling.h"
#include "core/yaml/text_blocks.h"

namespace mazewright {
namespace {

bool isOnOwnLines(const YamlNode& node) {
    return node.style == YamlNode::Style::Block || node.style == YamlNode::Style::Lines;
}

bool isPicture(const Draft& draft) { return draft.kind == Draft::Kind::Picture; }

/// A picture needs lines of its own, so the map around it gives up its braces.
bool losesBraces(const Draft& draft, const YamlNode& old) {
    return draft.source == &old && old.style == YamlNode::Style::Flow &&
           std::ranges::any_of(draft.entries, isPicture, &DraftEntry::value);
}

/// Moves a comment at the start of a gap from the line in hand to one of its own.
std::string onOwnLines(std::string_view gap, std::size_t indent) {
    gap.remove_prefix(std::min(gap.find_first_not_of(" \t"), gap.size()));
    return (gap.starts_with('#') ? '\n' + std::string(indent, ' ') : "").append(gap);
}

class Printer {
public:
    Printer(std::string_view text, const Comments& comments) : scan_{text}, comments_(comments) {
        out_.reserve(text.size());
    }

    Printed print(const Draft& root, const YamlNode& old) {
        copy(0, old.begin);
        printInPlace(root, old);
        copy(old.end, scan_.lineEnd(old.end));
        out_ += displaced_;
        copy(scan_.lineEnd(old.end), scan_.text.size());
        return {withTextBlocksClosed(out_, textEnds_), std::move(deleted_)};
    }

private:
    void copy(std::size_t from, std::size_t to) { out_ += scan_.between(from, to); }

    /// Keeps the comments of a range that is not copied.
    void displace(std::size_t from, std::size_t to) {
        for (const std::string_view comment : comments_.between(from, to)) displaced_ += comments_.asLine(comment);
    }

    EntryGaps takeGaps(const Draft& draft) {
        EntryGaps gaps = gapsOf(scan_, comments_, draft);
        deleted_.insert(deleted_.end(), gaps.deleted.begin(), gaps.deleted.end());
        return gaps;
    }

    bool staysInPlace(const Draft& draft, const YamlNode& old) const {
        if (draft.source != &old) return false;
        if (draft.isKept()) return true;
        if (isPicture(draft)) return old.style == YamlNode::Style::Lines && scan_.at(old.body) == '|';
        return old.style == YamlNode::Style::Flow || (old.style == YamlNode::Style::Block && !draft.entries.empty());
    }

    void printInPlace(const Draft& draft, const YamlNode& old) {
        if (draft.isKept()) {
            printKept(old);
            const YamlNode* last = &old;
            while (last->style == YamlNode::Style::Block) last = last->items.back();
            if (last->style == YamlNode::Style::Lines && last->end == old.end) endTextOf(*last);
            return;
        }
        printProperties(old, true);
        if (isPicture(draft)) return printPicture(draft, old);
        if (old.style == YamlNode::Style::Flow) return printFlow(draft, old);
        printBlock(draft, takeGaps(draft), scan_.columnOf(old.place()));
    }

    void endTextOf(const YamlNode& text) {
        textEnds_.push_back({out_.size(), text.textIndent, scan_.keepsBlankLines(text.body)});
    }

    /// Call after a value that is written anew under a key or dash at `indent`.
    void endNewValue(const Draft& value, std::size_t indent) {
        if (isPicture(value)) textEnds_.push_back({out_.size(), indent + kIndentStep});
        if (value.isBlock && !value.entries.empty()) endNewValue(value.entries.back().value, indent + kIndentStep);
    }

    void printKept(const YamlNode& node) {
        if (!node.hasReferences) return copy(node.begin, node.end);
        if (node.target != nullptr && std::exchange(anchors_[node.target->anchor], node.target) != node.target) {
            out_.append(node.target->anchor).append(" ").append(spellInline(*node.target));
            return;
        }
        printProperties(node, false);
        std::size_t from = node.body;
        for (const YamlNode* item : node.items) {
            copy(from, item->begin);
            printKept(*item);
            from = item->end;
        }
        copy(from, node.end);
    }

    void printProperties(const YamlNode& node, bool isChanged) {
        const bool losesAnchor = node.isAliased && (isChanged || anchors_[node.anchor] == &node);
        if (!losesAnchor || node.anchor.empty()) {
            if (!node.anchor.empty()) anchors_[node.anchor] = &node;
            return copy(node.begin, node.body);
        }
        const auto anchor = static_cast<std::size_t>(node.anchor.data() - scan_.text.data());
        const std::size_t after = anchor + node.anchor.size();
        copy(node.begin, anchor);
        if (scan_.at(after) == '\n' && out_.ends_with(' ')) out_.pop_back();
        copy(scan_.at(after) == ' ' ? after + 1 : after, node.body);
    }

    /// An anchor that no alias needs stays on the value that takes its node's place.
    bool passesAnchorOn(const YamlNode& old) {
        if (old.anchor.empty() || old.isAliased) return false;
        anchors_[old.anchor] = &old;
        return true;
    }

    /// Lines that did not change are copied, since they may differ in white space that the value does not show.
    void printPicture(const Draft& draft, const YamlNode& old) {
        const std::size_t header = scan_.lineEnd(old.body);
        const std::size_t end = scan_.lineEnd(scan_.text.find_last_not_of(" \t\n", old.end - 1));
        copy(old.body, header);
        const std::vector<std::string_view> source = linesOf(scan_.between(header + 1, end));
        const std::vector<std::string_view> before = linesOf(old.text);
        const std::vector<std::string_view> after = linesOfPicture(draft);
        for (std::size_t line = 0; line < after.size(); ++line) {
            out_ += '\n';
            if (line < std::min(source.size(), before.size()) && before[line] == after[line]) {
                out_ += source[line];
            } else if (!after[line].empty()) {
                out_.append(old.textIndent, ' ').append(after[line]);
            }
        }
        copy(end, old.end);
        endTextOf(old);
    }

    /// From the entry's start to its colon or dash. The answer is how far that is in the source.
    std::size_t printKey(const YamlNode& parent, const DraftEntry& entry) {
        const std::size_t slot = entry.slot;
        const YamlNode& head = parent.headAt(slot);
        if (!parent.isMap()) {
            if (parent.style == YamlNode::Style::Flow) return head.start;
            out_ += '-';
            return head.start + 1;
        }
        copy(head.start, head.begin);
        if (entry.isRenamed) {
            out_ += entry.key;
        } else {
            printKept(head);
        }
        const std::size_t end = hasColon(parent, slot) ? scan_.nextToken(head.end) + 1 : head.end;
        copy(head.end, end);
        return end;
    }

    /// In braces a key may stand alone.
    static bool hasColon(const YamlNode& map, std::size_t slot) {
        return map.valueAt(slot).begin > map.headAt(slot).end;
    }

    void printEntryInPlace(const DraftEntry& entry, const YamlNode& parent) {
        const YamlNode& old = parent.valueAt(entry.slot);
        copy(printKey(parent, entry), old.begin);
        if (staysInPlace(entry.value, old)) return printInPlace(entry.value, old);
        displace(old.begin, old.end);
        if (parent.isMap() && !hasColon(parent, entry.slot)) out_ += ':';
        if (out_.ends_with(':') || out_.ends_with('-')) out_ += ' ';
        if (passesAnchorOn(old)) out_.append(old.anchor).append(" ");
        printInBrackets(entry.value, parent);
    }

    void printInBrackets(const Draft& value, const YamlNode& parent) {
        // Here the whole file is in braces. With quoted keys it may be JSON, whose texts cannot span lines.
        if (isPicture(value) && parent.headAt(0).style != YamlNode::Style::Quoted) {
            out_ += spellQuotedLines(value, scan_.indentAt(parent.place()) + 2 * kIndentStep);
        } else {
            out_ += spellInline(value);
        }
    }

    void printBlockEntry(const DraftEntry& entry, const YamlNode& parent, const std::string& tail, std::size_t indent) {
        const Draft& value = entry.value;
        const YamlNode& old = parent.valueAt(entry.slot);
        const bool unfolds = losesBraces(value, old);
        const bool stays = !unfolds && staysInPlace(value, old);
        if (parent.style == YamlNode::Style::Block &&
            (stays || (!unfolds && !isOnOwnLines(old) && !takesLines(value)))) {
            printEntryInPlace(entry, parent);
            out_ += tail;
            return;
        }
        const std::size_t keyEnd = printKey(parent, entry);
        if (parent.isMap() && !hasColon(parent, entry.slot)) out_ += ':';
        if (stays) {
            displace(keyEnd, old.begin);
            if (old.end > old.begin) out_ += ' ';
            printInPlace(value, old);
            out_ += tail;
            return;
        }

        // The value moves onto the key's line or off it. That line's comment stays there, and the others go below.
        const bool hasGaps = unfolds || (value.source == &old && old.style == YamlNode::Style::Block);
        const EntryGaps gaps = hasGaps ? takeGaps(value) : EntryGaps{};
        std::string comments = comments_.withoutValues(keyEnd, hasGaps ? old.body : old.end);
        for (const std::string& more : {gaps.opening, hasGaps && !unfolds ? gaps.leads.back().lines : "", tail})
            comments += comments.empty() ? more : onOwnLines(more, indent + kIndentStep);
        const std::size_t below = isPicture(value) ? std::min(comments.find('\n'), comments.size()) : comments.size();
        if (passesAnchorOn(old)) out_.append(" ").append(old.anchor);
        out_.append(unfolds ? "" : spellHead(value)).append(comments, 0, below);
        joinsDash_ = parent.isList() && out_.ends_with('-') && comments.empty();
        if (unfolds) return printBlock(value, gaps, indent + kIndentStep);
        startLines(spellLines(value, indent + kIndentStep));
        endNewValue(value, indent);
        out_.append(comments, below);
    }

    /// A map that has just got lines of its own starts on the line of its dash, if nothing else stands there.
    void startLines(std::string_view lines) {
        if (std::exchange(joinsDash_, false) && lines.starts_with('\n')) {
            out_ += ' ';
            lines.remove_prefix(std::min(lines.find_first_not_of("\n "), lines.size()));
        }
        out_ += lines;
    }

    void printBlock(const Draft& draft, const EntryGaps& gaps, std::size_t indent) {
        const YamlNode& old = *draft.source;
        for (const DraftEntry& entry : draft.entries) {
            std::string lead = entry.slot == kNoSlot ? "" : gaps.leads[entry.slot].lines;
            lead.append("\n").append(indent, ' ');
            if (&entry == &draft.entries.front() && old.style == YamlNode::Style::Block) {
                // Its first line has begun already, with nothing on it or with a dash.
                const bool followsDash = scan_.columnOf(old.body) > 0;
                lead.erase(0, !followsDash ? 1 : (hasComment(lead) ? 0 : lead.size()));
            }
            joinsDash_ = joinsDash_ && !hasComment(lead);
            startLines(lead);
            if (entry.slot == kNoSlot) {
                out_ += spellEntry(entry, indent);
                endNewValue(entry.value, indent);
            } else {
                printBlockEntry(entry, old, gaps.tails[entry.slot], indent);
            }
            out_ += std::exchange(displaced_, {});
        }
        out_ += gaps.leads.back().lines;
    }

    void printFlow(const Draft& draft, const YamlNode& old) {
        std::optional<EntryGaps> gaps;
        out_ += scan_.at(old.body);
        for (std::size_t index = 0; index <= draft.entries.size(); ++index) {
            const std::size_t slot = index == draft.entries.size() ? old.entryCount() : draft.entries[index].slot;
            const bool hasSameNeighbour =
                index == 0 ? slot == 0 : slot > 0 && draft.entries[index - 1].slot == slot - 1;
            if (slot != kNoSlot && hasSameNeighbour) {
                out_ += gapBefore(scan_, old, slot);
            } else {
                if (!gaps) gaps = takeGaps(draft);
                printNewGap(draft, *gaps, index);
            }
            if (index == draft.entries.size()) break;
            const DraftEntry& entry = draft.entries[index];
            if (slot != kNoSlot) {
                printEntryInPlace(entry, old);
            } else {
                out_.append(entry.key).append(old.isMap() ? ": " : "");
                printInBrackets(entry.value, old);
            }
        }
        out_ += scan_.at(old.end - 1);
    }

    /// In brackets, before an entry or the end, where that has another neighbour than it had.
    void printNewGap(const Draft& draft, const EntryGaps& gaps, std::size_t index) {
        const std::size_t count = gaps.tails.size();
        const bool isEnd = index == draft.entries.size();
        const std::size_t slot = isEnd ? count : draft.entries[index].slot;
        const std::size_t before = index == 0 ? kNoSlot : draft.entries[index - 1].slot;
        const std::string first = count > 0 ? gaps.leads.front().spacing : "";
        const std::string usual = count > 1 ? gaps.leads[count - 1].spacing : (first.starts_with('\n') ? first : " ");

        std::string gap = index == 0 ? gaps.opening : (before == kNoSlot ? "" : gaps.tails[before]);
        if (slot != kNoSlot) gap += gaps.leads[slot].lines;
        std::string spacing = index == 0 ? first : usual;
        if (slot != kNoSlot) {
            const std::string& own = gaps.leads[slot].spacing;
            if (isEnd || own.starts_with('\n') || (index == 0) == (slot == 0)) spacing = own;
        }
        if (!gap.empty() && !spacing.starts_with('\n'))
            spacing = '\n' + std::string(scan_.indentAt(draft.source->body) + 2 * kIndentStep, ' ');
        // A key without a value needs the space after its colon.
        if (out_.ends_with(':')) out_ += ' ';
        if (index > 0 && (!isEnd || gaps.endsInComma)) out_ += ',';
        out_.append(gap).append(spacing);
    }

    TextScan scan_;
    const Comments& comments_;
    std::string out_;
    bool joinsDash_ = false;
    std::string displaced_;  ///< Comment lines that wait for the end of the block entry in hand.
    std::vector<std::string_view> deleted_;
    std::vector<TextBlockEnd> textEnds_;
    std::unordered_map<std::string_view, const YamlNode*> anchors_;  ///< What each name stands for so far in `out_`.
};

}  // namespace

Printed printChanges(const YamlDocument& document, const Comments& comments, const Draft& root) {
    return Printer(document.text(), comments).print(root, document.root());
}

}  // namespace mazewright
