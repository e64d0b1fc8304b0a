#include "core/format/losses.h"

#include <unordered_map>
#include <unordered_set>

#include "core/format/versions.h"
#include "core/yaml/spelling.h"

namespace mazewright {
namespace {

bool isSameData(const YamlNode& first, const YamlNode& second) {
    const YamlNode& one = first.resolved();
    const YamlNode& other = second.resolved();
    const auto isSame = [](const YamlNode* a, const YamlNode* b) { return isSameData(*a, *b); };
    return one.kind == other.kind && (one.isNull() || one.text == other.text) &&
           std::ranges::equal(one.items, other.items, isSame);
}

/// Counts lines for places that come in order.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}

    int lineAt(std::size_t offset) {
        line_ += static_cast<int>(std::ranges::count(text_.substr(offset_, offset - offset_), '\n'));
        offset_ = offset;
        return line_;
    }

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    int line_ = 1;
};

}  // namespace

bool keepsValues(const Draft& draft, const YamlNode& written) {
    if (draft.isKept()) return isSameData(*draft.source, written);
    if (draft.entries.empty()) return true;
    const YamlNode& node = written.resolved();
    if (node.entryCount() != draft.entries.size()) return false;
    std::size_t index = 0;
    return std::ranges::all_of(
        draft.entries, [&](const DraftEntry& entry) { return keepsValues(entry.value, node.valueAt(index++)); });
}

Warnings commentsLost(const Comments& before, const Comments& after, std::span<const std::string_view> deleted) {
    std::unordered_map<std::string_view, int> counts;
    for (const std::string_view comment : after.all()) ++counts[comment];
    for (const std::string_view comment : deleted) ++counts[comment];
    Warnings lost;
    LineCounter lines(before.text());
    for (const std::string_view comment : before.all()) {
        if (--counts[comment] < 0)
            lost.push_back({"the comment " + cited(comment), lines.lineAt(before.offsetOf(comment))});
    }
    return lost;
}

Warnings wordsLost(const LevelSource& before, const LevelSource& after) {
    const auto spelled = [](const YamlMember& member) { return member.name() + ": " + spellInline(*member.value); };
    std::unordered_set<std::string> kept;
    for (const YamlMember& member : after.unknownKeys) kept.insert(spelled(member));
    std::map<std::size_t, std::string> keys;  // By place, so that one that many entities merge is named once.
    for (const YamlMember& member : before.unknownKeys) {
        const std::string text = spelled(member);
        if (kept.contains(text)) continue;
        const std::string prefix(kOwnKeyPrefix);
        const bool isRenamed = after.version > before.version && kept.contains(prefix + text);
        keys.emplace(member.key->begin, isRenamed ? renamingLoss(member.name(), prefix + member.name(), after.version)
                                                  : "the unknown key " + cited(text));
    }
    Warnings lost = commentsLost(Comments(before.document), Comments(after.document));
    LineCounter lines(before.document.text());
    for (const auto& [offset, text] : keys) lost.push_back({text, lines.lineAt(offset)});
    std::ranges::stable_sort(lost, {}, &Diagnostic::line);
    return lost;
}

}  // namespace mazewright
