#include "core/format/custom_yaml.h"

#include <unordered_map>

#include "core/format/level_yaml.h"
#include "core/yaml/spelling.h"
#include "core/yaml/yaml_document.h"

namespace mazewright {
namespace {

using DataForm = CustomData::Form;

/// Items that are the same at the start and at the end keep their slots; those between are paired off in order.
Draft draftDataList(const CustomData& data, const YamlNode* written, const CustomData* before) {
    const std::size_t count = data.items.size();
    const std::size_t oldCount = written == nullptr ? 0 : before->items.size();
    std::size_t sameAtStart = 0;
    std::size_t sameAtEnd = 0;
    const std::size_t shorter = std::min(count, oldCount);
    while (sameAtStart < shorter && data.items[sameAtStart] == before->items[sameAtStart]) ++sameAtStart;
    while (sameAtStart + sameAtEnd < shorter &&
           data.items[count - 1 - sameAtEnd] == before->items[oldCount - 1 - sameAtEnd])
        ++sameAtEnd;

    std::vector<DraftEntry> entries;
    for (std::size_t item = 0; item < count; ++item) {
        std::size_t slot = item + sameAtEnd < oldCount ? item : kNoSlot;
        if (item + sameAtEnd >= count) slot = item + oldCount - count;
        entries.push_back({"",
                           slot == kNoSlot
                               ? draftData(data.items[item])
                               : draftData(data.items[item], written->resolved().items[slot], &before->items[slot]),
                           slot});
    }
    return collectionDraft(Draft::Kind::List, written, std::move(entries), false);
}

/// The order of the keys is part of the data, so a merge key is written out.
Draft draftDataMap(const CustomData& data, const YamlNode* written, const CustomData* before) {
    const std::vector<YamlMember> members =
        written == nullptr ? std::vector<YamlMember>() : membersOf(*written, KeyCase::Matters);
    std::unordered_map<std::string_view, std::size_t> byKey;
    for (std::size_t member = 0; member < members.size(); ++member) byKey.emplace(members[member].name(), member);

    std::vector<DraftEntry> entries;
    for (std::size_t item = 0; item < data.items.size(); ++item) {
        const auto found = byKey.find(data.keys[item]);
        if (found == byKey.end()) {
            entries.push_back({spellKey(data.keys[item]), draftData(data.items[item])});
        } else {
            const YamlMember& member = members[found->second];
            entries.push_back({spellKey(*member.key),
                               draftData(data.items[item], member.value, &before->items[found->second]), member.slot});
        }
    }
    return collectionDraft(Draft::Kind::Map, written, std::move(entries), false);
}

}  // namespace

CustomData customOf(const YamlNode& written) {
    const YamlNode& node = written.resolved();
    if (node.isBlank()) return {DataForm::Plain, "null"};
    if (!node.isList() && !node.isMap())
        return {!node.isText && canBePlain(node.text) ? DataForm::Plain : DataForm::Text, node.text};
    CustomData data{node.isMap() ? DataForm::Map : DataForm::List};
    if (node.isList()) {
        for (const YamlNode* item : node.items) data.items.push_back(customOf(*item));
    }
    for (const YamlMember& member : membersOf(node, KeyCase::Matters)) {
        data.keys.push_back(member.name());
        data.items.push_back(customOf(*member.value));
    }
    return data;
}

Draft draftData(const CustomData& data, const YamlNode* written, const CustomData* before) {
    if (before == nullptr) written = nullptr;
    if (written != nullptr && data == *before) return Draft::kept(*written);
    if (written != nullptr && before->form != data.form) written = nullptr;
    switch (data.form) {
        case DataForm::List: {
            // A colour's text may stand as a list, and a list of one name as the name alone.
            const bool isAlike = written != nullptr && written->resolved().isList() &&
                                 written->resolved().items.size() == before->items.size();
            return draftDataList(data, isAlike ? written : nullptr, before);
        }
        case DataForm::Map: return draftDataMap(data, written, before);
        case DataForm::Plain: return Draft::spelled(canBePlain(data.text) ? data.text : spellQuoted(data.text));
        case DataForm::Text: return Draft::spelled(spellQuoted(data.text));
        case DataForm::Absent: break;
    }
    return Draft::spelled("null");
}

std::string customText(const CustomData& data) {
    return data.form == DataForm::Absent ? "" : spellInline(draftData(data));
}

Result<CustomData> parseCustom(std::string_view text) {
    constexpr std::size_t kLevelsAroundCustom = 3;  // The level, a list and an entity.
    try {
        const YamlDocument document(text, {kLevelsAroundCustom});
        return document.root().isBlank() ? CustomData{} : customOf(document.root());
    } catch (const Refusal& refusal) {
        return failure(refusal.cause);
    }
}

}  // namespace mazewright
