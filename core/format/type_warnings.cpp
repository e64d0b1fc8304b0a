#include "core/format/type_warnings.h"

#include <fmt/format.h>

#include "core/base/names.h"
#include "core/base/printable.h"
#include "core/level/object_faults.h"

namespace mazewright {
namespace {

/// The value under a key, or else the map itself, which is the nearest place to blame.
const YamlNode& valueOrMap(const YamlNode& map, std::string_view key, KeyCase keyCase) {
    for (const YamlMember& member : membersOf(map, keyCase)) {
        if (keyCase == KeyCase::Ignored ? sameName(member.name(), key) : member.name() == key) return *member.value;
    }
    return map;
}

}  // namespace

void warnOfTypes(Report& report, const YamlNode& root, const std::map<std::string, YamlMember>& types,
                 const Level& level) {
    for (const auto& [name, member] : types) {
        const YamlNode& declared = valueOrMap(*member.value, "fields", KeyCase::Ignored);
        const TypedFields fields(level.settings.types.at(name));
        const std::string owner = cited(name);
        for (std::size_t index = 0; index < std::min(fields.faults().size(), Report::kMaxWarnings); ++index) {
            const TypedFields::Fault& fault = fields.faults()[index];
            report.warn(valueOrMap(declared, fault.key, KeyCase::Matters),
                        [&] { return fmt::format("in the type {}, {}", owner, printable(fault.message)); });
        }
    }
    const YamlNode& objects = valueOrMap(root, Object::kKind.listKey, KeyCase::Ignored).resolved();
    std::size_t count = 0;
    forEachObjectFault(level, [&](const ObjectFault& fault) {
        // Those beyond the limit are only counted, so their places need no search.
        const YamlNode& object = *objects.items[fault.object];
        const YamlNode& place =
            ++count > Report::kMaxWarnings
                ? object
                : valueOrMap(valueOrMap(object, fault.map, KeyCase::Ignored), fault.key, KeyCase::Matters);
        report.warn(place, [&] { return printable(fault.message); });
    });
}

}  // namespace mazewright
