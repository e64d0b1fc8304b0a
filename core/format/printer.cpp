#include "core/format/printer.h"

#include <unordered_map>

#include "core/format/entry_gaps.h"
#include "core/format/spelling.h"

namespace mazewright {
namespace {

bool isOnOwnLines(const YamlNode& node) {
    return node.style == YamlNode::Style::Block || node.style == YamlNode::Style::Lines;
}

bool keepsEveryEntry(const Draft& draft) {
    std::size_t slot = 0;
    return draft.entries.size() == draft.source->entryCount() &&
           std::ranges::all_of(draft.entries, [&](const DraftEntry& entry) { return entry.slot == slot++; });
}

/// A gap in brackets without its comments: a space, or a line break and indentation.
std::string spacingOf(const std::string& gap) {
    const std::size_t lineBreak = gap.rfind('\n');
    return lineBreak == std::string::npos ? gap : gap.substr(lineBreak);
}

class Printer {
public:
    Printer(std::string_view text, std::size_t keptLevels) : scan_{text}, keptLevels_(keptLevels) {
        out_.reserve(text.size());
    }

    std::string print(const Draft& root, const YamlNode& old) {
        if (!staysInPlace(root, old, 0)) return spellDocument(root);
        copy(0, old.begin);
        printInPlace(root, old, 0);
        copy(old.end, scan_.text.size());
        return std::move(out_);
    }

private:
    void copy(std::size_t from, std::size_t to) { out_ += scan_.between(from, to); }

    bool staysInPlace(const Draft& draft, const YamlNode& old, std::size_t level) const {
        if (draft.source != &old) return false;
        if (draft.isKept()) return true;
        if (level >= keptLevels_) return false;
        if (draft.kind == Draft::Kind::Picture) return scan_.at(old.body) == '|';
        return old.style == YamlNode::Style::Flow || (old.style == YamlNode::Style::Block && !draft.entries.empty());
    }

    void printInPlace(const Draft& draft, const YamlNode& old, std::size_t level) {
        if (draft.isKept()) return printKept(old);
        printProperties(old, true);
        if (draft.kind == Draft::Kind::Picture) return printPicture(draft, old);
        if (old.style == YamlNode::Style::Block) return printBlock(draft, old, level);
        if (!keepsEveryEntry(draft)) return printFlow(draft, old, level);
        std::size_t from = old.body;
        for (const DraftEntry& entry : draft.entries) {
            copy(from, old.headAt(entry.slot).start);
            printEntryInPlace(entry, old, level);
            from = old.valueAt(entry.slot).end;
        }
        copy(from, old.end);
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

    /// Lines that did not change are copied, since they may differ in white space that the value does not show.
    void printPicture(const Draft& draft, const YamlNode& old) {
        const std::size_t header = scan_.lineEnd(old.body);
        copy(old.body, header);
        const std::vector<std::string_view> source = linesOf(scan_.between(header + 1, old.end));
        const std::vector<std::string_view> before = linesOf(old.text);
        const std::vector<std::string_view> after =
            linesOf(std::string_view(draft.text).substr(0, draft.text.find_last_not_of('\n') + 1));
        const std::size_t indent = source.back().size() - before[std::min(source.size(), before.size()) - 1].size();
        for (std::size_t line = 0; line < after.size(); ++line) {
            out_ += '\n';
            if (line < std::min(source.size(), before.size()) && before[line] == after[line]) {
                out_ += source[line];
            } else if (!after[line].empty()) {
                out_.append(indent, ' ').append(after[line]);
            }
        }
    }

    /// From the entry's start to the end of its key, or of its dash. The answer is how far that is in the source.
    std::size_t printKey(const YamlNode& parent, std::size_t slot) {
        const YamlNode& head = parent.headAt(slot);
        if (!parent.isMap()) return head.start;
        copy(head.start, head.begin);
        printKept(head);
        return head.end;
    }

    void printEntryInPlace(const DraftEntry& entry, const YamlNode& parent, std::size_t level) {
        const YamlNode& old = parent.valueAt(entry.slot);
        const std::size_t keyEnd = printKey(parent, entry.slot);
        copy(keyEnd, old.begin);
        if (staysInPlace(entry.value, old, level + 1)) return printInPlace(entry.value, old, level + 1);
        if (parent.isMap() && old.begin == keyEnd) out_ += ':';
        if (out_.ends_with(':') || out_.ends_with('-')) out_ += ' ';
        out_ += spellInline(entry.value);
    }

    void printBlockEntry(const DraftEntry& entry, const YamlNode& parent, std::size_t indent, std::size_t level) {
        const YamlNode& old = parent.valueAt(entry.slot);
        const std::string_view tail = scan_.between(old.end, scan_.lineEnd(old.end));
        if (staysInPlace(entry.value, old, level + 1) || (!isOnOwnLines(old) && !takesLines(entry.value))) {
            printEntryInPlace(entry, parent, level);
            out_ += tail;
            return;
        }
        // The value moves onto the key's line or off it. That line's comment stays there.
        const std::size_t keyEnd = printKey(parent, entry.slot);
        const std::size_t headEnd =
            old.style == YamlNode::Style::Lines ? scan_.lineEnd(old.body) : std::min(scan_.lineEnd(keyEnd), old.body);
        const std::string_view head = isOnOwnLines(old) ? scan_.between(keyEnd, headEnd) : tail;
        out_.append(parent.isMap() ? ":" : "-").append(spellHead(entry.value));
        if (hasComment(head)) out_ += head.substr(head.find_last_not_of(" \t", head.find('#') - 1) + 1);
        if (old.style == YamlNode::Style::Block && entry.value.kind != Draft::Kind::Picture)
            printLastComments(gapsOf(scan_, old, {}));
        out_ += spellLines(entry.value, indent + kIndentStep);
    }

    void printLastComments(const EntryGaps& gaps) {
        if (!gaps.closing.empty()) out_.append("\n").append(gaps.closing, 0, gaps.closing.size() - 1);
    }

    void printBlock(const Draft& draft, const YamlNode& old, std::size_t level) {
        const EntryGaps gaps = gapsOf(scan_, old, draft);
        const std::size_t indent = old.place() - scan_.lineStart(old.place());
        const bool followsDash = old.body != scan_.lineStart(old.body);
        for (const DraftEntry& entry : draft.entries) {
            const std::string_view lead = entry.slot == kNoSlot ? std::string_view() : gaps.leads[entry.slot];
            const bool isFirst = &entry == &draft.entries.front();
            if (!isFirst || !followsDash || hasComment(lead)) {
                if (!isFirst || followsDash) out_ += '\n';
                out_.append(lead).append(indent, ' ');
            }
            if (entry.slot == kNoSlot) {
                out_ += spellEntry(entry, indent);
            } else {
                printBlockEntry(entry, old, indent, level);
            }
        }
        printLastComments(gaps);
    }

    void printFlow(const Draft& draft, const YamlNode& old, std::size_t level) {
        const EntryGaps gaps = gapsOf(scan_, old, draft);
        const std::string first = gaps.leads.empty() ? "" : spacingOf(gaps.leads.front());
        const std::string usual =
            gaps.leads.size() > 1 ? spacingOf(gaps.leads.back()) : (first.starts_with('\n') ? first : " ");
        bool isInComment = !gaps.opening.empty();
        const auto printGap = [&](const std::string& gap) {
            const bool breaksLine = gap.find('\n') != std::string::npos;
            if (isInComment && !breaksLine) {
                out_.append("\n").append(scan_.text.find_first_not_of(' ', scan_.lineStart(old.body)) -
                                             scan_.lineStart(old.body) + kIndentStep,
                                         ' ');
            } else {
                out_ += gap;
            }
        };
        out_.append(1, scan_.at(old.body)).append(gaps.opening);
        for (const DraftEntry& entry : draft.entries) {
            const bool isFirst = &entry == &draft.entries.front();
            const bool isNew = entry.slot == kNoSlot;
            const bool keepsLead = !isNew && (hasComment(gaps.leads[entry.slot]) || isFirst == (entry.slot == 0));
            const std::string& spacing = isFirst ? first : usual;
            printGap(keepsLead ? gaps.leads[entry.slot] : spacing);
            if (isNew) {
                out_.append(entry.key).append(old.isMap() ? ": " : "").append(spellInline(entry.value));
            } else {
                printEntryInPlace(entry, old, level);
            }
            if (&entry != &draft.entries.back() || gaps.endsInComma) out_ += ',';
            isInComment = !isNew && !gaps.tails[entry.slot].empty();
            if (isInComment)
                out_.append(gaps.tails[entry.slot].starts_with('#') ? " " : "").append(gaps.tails[entry.slot]);
        }
        printGap(gaps.closing);
        out_ += scan_.at(old.end - 1);
    }

    TextScan scan_;
    std::size_t keptLevels_;
    std::string out_;
    std::unordered_map<std::string_view, const YamlNode*> anchors_;  ///< What each name stands for so far in `out_`.
};

}  // namespace

std::string printChanges(const YamlDocument& document, const Draft& root, std::size_t keptLevels) {
    return Printer(document.text(), keptLevels).print(root, document.root());
}

}  // namespace mazewright
