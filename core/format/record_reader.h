#pragma once

#include "core/format/value_reader.h"

namespace mazewright {

/// Hands out the values of a map whose keys are the format's own, in any letter case.
class KeyReader {
public:
    /// `what` names the map in messages, as in "a target". A null is a map without keys.
    KeyReader(Report& report, const YamlNode& written, std::string_view what);

    /// Null if the key is left out. The key's text must outlive this object. In a file that declares a version
    /// before `since` the key is the designer's own, and counts as left out.
    const YamlNode* take(std::string_view key, int since = 1);
    /// `example` is a value to suggest if the key is left out.
    const YamlNode& require(std::string_view key, std::string_view example);
    /// Warns of each key that was not asked for.
    void warnOfTheRest();

private:
    Report& report_;
    const YamlNode& map_;
    std::string_view what_;
    std::vector<YamlMember> members_;  ///< Those not yet taken.
    std::vector<std::string_view> known_;
    std::vector<std::pair<std::string_view, int>> tooNew_;  ///< Keys with the version that they need.
};

/// Sets each field of the record that the map has a key for.
void readFields(const ValueReader& values, KeyReader& keys, const Record& record);
/// The same for a map that holds nothing else.
void readRecord(const ValueReader& values, const YamlNode& map, std::string_view what, const Record& record);

/// The entries of a record's map that are no fields in this version of the format, also those inside a map such as
/// `patrol`.
CustomData unknownKeysOf(const YamlNode& map, const FieldTable& fields, int version, std::string_view group = {});

/// Refuses a file that does not declare itself under `key`, or has a version above `newest`. `noun` is what it should
/// be. Gives the report its version.
void checkVersion(Report& report, const YamlNode& root, std::string_view key, int newest, std::string_view noun);

/// The map and the key within it of a field such as `patrol.speed`. The map is empty for a key without a point.
std::pair<std::string_view, std::string_view> splitKey(std::string_view key);

}  // namespace mazewright
