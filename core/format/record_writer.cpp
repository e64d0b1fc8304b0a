#include "core/format/record_writer.h"

#include "core/base/names.h"
#include "core/format/custom_yaml.h"
#include "core/format/data_tree.h"
#include "core/format/record_reader.h"
#include "core/yaml/spelling.h"

namespace mazewright {
namespace {

/// Whether the value is better left out than written: an id or custom data that was taken away.
bool isNothing(const Value& value) {
    if (const auto* custom = std::get_if<Custom>(&value)) return (*custom)->form == CustomData::Form::Absent;
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr && text->empty();
}

}  // namespace

CustomData RecordWriter::dataOf(const Field& field, const Value& value, bool isQuoted) const {
    const auto textData = [&](const std::string& text) {
        const std::string shown = isFile(field.refers) ? vocabulary_.imageInFile(field.refers, text) : text;
        const bool isPlain = !isQuoted && !sameName(shown, field.noneWord) && spellText(shown) == shown;
        return CustomData{isPlain ? CustomData::Form::Plain : CustomData::Form::Text, shown};
    };
    if (const auto* text = std::get_if<std::string>(&value)) return textData(*text);
    CustomData data = treeOf(field, value);
    if (std::holds_alternative<std::monostate>(value)) data.form = CustomData::Form::Plain;
    if (field.type == FieldType::Names) {
        for (CustomData& name : data.items) name = textData(name.text);
    }
    return data;
}

Draft RecordWriter::draftValue(const Field& field, const Value& value, const YamlNode* written) const {
    if (written == nullptr) return draftData(dataOf(field, value, false));
    const bool isQuoted = written->style == YamlNode::Style::Quoted;
    try {
        const Value before = values_.read(field, *written);
        if (before == value) return Draft::kept(*written);
        const CustomData beforeData = dataOf(field, before, isQuoted);
        return draftData(dataOf(field, value, isQuoted), written, &beforeData);
    } catch (const Refusal&) {
        // It names a weapon that the level no longer has.
        return draftData(dataOf(field, value, isQuoted));
    }
}

void RecordWriter::putField(MapDraft& map, const Field& field, const RecordView& record, const Value& usual) const {
    const std::string_view key = splitKey(field.key).second;
    if (!versions_.admits(map, key, field.version)) return;
    const YamlNode* written = map.find(key);
    const Value value = record.get(field);
    if (written == nullptr && !field.isRequired && value == usual) return;
    Draft draft = draftValue(field, value, written);
    if (written != nullptr && !draft.isKept() && isNothing(value)) {
        map.erase();
    } else {
        map.put(key, std::move(draft));
    }
}

void RecordWriter::putGroup(MapDraft& map, std::string_view group, const RecordView& record,
                            const RecordView& defaults) const {
    const YamlNode* written = map.find(group);
    const auto isMember = [&](const Field& field) { return splitKey(field.key).first == group; };
    const bool isMap = written != nullptr && written->resolved().isMap();
    const bool isNeeded = std::ranges::any_of(record.fields(), [&](const Field& field) {
        return isMember(field) && record.get(field) != defaults.get(field);
    });
    MapDraft inner(written, KeyCase::Ignored);
    for (const Field& field : record.fields()) {
        if (!isMember(field)) continue;
        Value usual = defaults.get(field);
        // A new map spells out what it would imply, as it might otherwise be empty.
        if (field.implied && (isMap || (isNeeded && record.get(field) == usual))) usual = *field.implied;
        putField(inner, field, record, usual);
    }
    map.put(group, inner.finish(false));
}

void RecordWriter::putFields(MapDraft& map, const RecordView& record, const RecordView& defaults) const {
    std::string_view lastGroup;
    for (const Field& field : record.fields()) {
        const std::string_view group = splitKey(field.key).first;
        if (group.empty()) putField(map, field, record, defaults.get(field));
        if (group.empty() || group == std::exchange(lastGroup, group)) continue;
        if (versions_.admits(map, group, field.version)) putGroup(map, group, record, defaults);
    }
}

std::optional<Draft> RecordWriter::draftRecord(const YamlNode* written, const RecordView& record,
                                               const RecordView& defaults, bool isBlock) const {
    MapDraft map(written, KeyCase::Ignored);
    putFields(map, record, defaults);
    return map.finish(isBlock);
}

}  // namespace mazewright
