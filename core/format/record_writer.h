#pragma once

#include "core/format/value_reader.h"
#include "core/format/versions.h"

namespace mazewright {

/// Brings the maps of a source in line with records. It asks what each key would read as in the file that is being
/// written, so that a path from another folder or a value from a weapon's base is rewritten only where it must be.
class RecordWriter {
public:
    RecordWriter(std::string_view sourceText, const Vocabulary& vocabulary, VersionChange& versions)
        : vocabulary_(vocabulary), versions_(versions), report_(sourceText, 0), values_(report_, vocabulary) {}

    /// Keys that are written stay, even at their default. Others are added where they differ from `defaults`.
    void putFields(MapDraft& map, const RecordView& record, const RecordView& defaults) const;
    /// A map that holds nothing else. Nothing if none is written and none is needed.
    std::optional<Draft> draftRecord(const YamlNode* written, const RecordView& record, const RecordView& defaults,
                                     bool isBlock = false) const;
    /// `value` in place of `written`, which may be null.
    Draft draftValue(const Field& field, const Value& value, const YamlNode* written) const;

private:
    void putField(MapDraft& map, const Field& field, const RecordView& record, const Value& usual) const;
    /// The fields that share a map, such as `patrol`.
    void putGroup(MapDraft& map, std::string_view group, const RecordView& record, const RecordView& defaults) const;
    CustomData dataOf(const Field& field, const Value& value, bool isQuoted) const;

    const Vocabulary& vocabulary_;
    VersionChange& versions_;
    Report report_;
    ValueReader values_;
};

}  // namespace mazewright
