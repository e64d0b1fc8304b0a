#include "core/yaml/draft.h"

#include "core/base/names.h"
#include "core/yaml/spelling.h"

namespace mazewright {

Draft Draft::kept(const YamlNode& node) { return {Kind::Kept, &node}; }

Draft Draft::spelled(std::string yaml) { return {Kind::Spelled, nullptr, std::move(yaml)}; }

Draft collectionDraft(Draft::Kind kind, const YamlNode* written, std::vector<DraftEntry> entries, bool isBlock) {
    Draft draft{kind, nullptr, {}, std::move(entries), isBlock};
    if (written == nullptr) return draft;
    const YamlNode& old = written->resolved();
    bool isSame = draft.entries.size() == old.entryCount();
    for (std::size_t slot = 0; isSame && slot < draft.entries.size(); ++slot) {
        const DraftEntry& entry = draft.entries[slot];
        isSame = entry.slot == slot && entry.value.isKept() && !entry.isRenamed;
    }
    if (isSame) return Draft::kept(*written);
    // A bare `[]` has no style worth keeping.
    constexpr std::size_t kBareBrackets = 3;
    const bool hasStyle = !old.items.empty() || old.end - old.body > kBareBrackets;
    if ((old.isMap() || old.isList()) && hasStyle) draft.source = &old;
    return draft;
}

MapDraft::MapDraft(const YamlNode* written, KeyCase keyCase)
    : written_(written), members_(written == nullptr ? std::vector<YamlMember>() : membersOf(*written, keyCase)) {
    // A merge key usually leads its map.
    if (written != nullptr && written->resolved().entryCount() > 0 && written->resolved().headAt(0).isMergeKey())
        nextSlot_ = 1;
}

const YamlNode* MapDraft::find(std::string_view key) {
    for (found_ = 0; found_ < members_.size(); ++found_) {
        if (!sameName(members_[found_].name(), key) || newKeys_.contains(found_)) continue;
        moveAfter(found_);
        return members_[found_].value;
    }
    found_ = kNoSlot;
    return nullptr;
}

void MapDraft::put(std::string_view key, std::optional<Draft> value) {
    if (!value) return;
    if (found_ == kNoSlot) {
        add(key, std::move(*value));
    } else {
        replace(found_, std::move(*value));
    }
}

void MapDraft::erase() { remove(found_); }

void MapDraft::rename(std::string_view key) { newKeys_[found_] = spellKey(key); }

void MapDraft::moveAfter(std::size_t member) {
    if (members_[member].slot != kNoSlot) nextSlot_ = members_[member].slot + 1;
}

void MapDraft::replace(std::size_t member, Draft value) {
    moveAfter(member);
    if (!value.isKept()) changes_.emplace_back(member, std::move(value));
}

void MapDraft::remove(std::size_t member) {
    moveAfter(member);
    changes_.emplace_back(member, std::nullopt);
}

void MapDraft::add(std::string_view key, Draft value) {
    additions_.push_back({nextSlot_, {spellKey(key), std::move(value)}});
}

/// The map's own entries in their order, then the values that must now be its own in place of merged ones.
std::vector<DraftEntry> MapDraft::mergedEntries(bool writesOutMerges) {
    std::vector<std::optional<Draft>> values;
    values.reserve(members_.size());
    for (const YamlMember& member : members_) values.emplace_back(Draft::kept(*member.value));
    for (auto& [member, value] : changes_) values[member] = std::move(value);
    std::ranges::stable_sort(additions_, {}, &Addition::before);

    std::vector<DraftEntry> entries;
    const auto addMember = [&](std::size_t index, Draft value) {
        const bool isRenamed = newKeys_.contains(index);
        entries.push_back({isRenamed ? newKeys_[index] : spellKey(*members_[index].key), std::move(value),
                           members_[index].slot, isRenamed});
    };
    auto addition = additions_.begin();
    std::size_t member = 0;
    const std::size_t slots = written_ == nullptr ? 0 : written_->resolved().entryCount();
    for (std::size_t slot = 0; slot <= slots; ++slot) {
        for (; addition != additions_.end() && addition->before == slot; ++addition)
            entries.push_back(std::move(addition->entry));
        if (slot == slots) break;
        const YamlNode& map = written_->resolved();
        if (map.headAt(slot).isMergeKey()) {
            if (!writesOutMerges) entries.push_back({"<<", Draft::kept(map.valueAt(slot)), slot});
        } else if (std::optional<Draft>& value = values[member++]) {
            addMember(member - 1, std::move(*value));
        }
    }
    for (; member < members_.size(); ++member) {
        std::optional<Draft>& value = values[member];
        if (value && (writesOutMerges || !value->isKept())) addMember(member, std::move(*value));
    }
    return entries;
}

std::optional<Draft> MapDraft::finish(bool isBlock) {
    if (changes_.empty() && additions_.empty() && newKeys_.empty()) {
        return written_ == nullptr ? std::nullopt : std::optional(Draft::kept(*written_));
    }
    // A merge key could bring a removed or renamed key back.
    const bool removes =
        !newKeys_.empty() || std::ranges::any_of(changes_, [](const auto& change) { return !change.second; });
    return collectionDraft(Draft::Kind::Map, written_, mergedEntries(removes), isBlock);
}

}  // namespace mazewright
