#include "core/level/object_faults.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/level/custom_map.h"
#include "core/level/group_tree.h"
#include "core/level/references.h"

namespace mazewright {
namespace {

class FaultFinder {
public:
    FaultFinder(const Level& level, const std::function<void(const ObjectFault&)>& visit)
        : level_(level), visit_(visit), tables_(level.settings) {
        forEachEntity(level, [&]<class Kind>(const Kind& entity, std::size_t index) {
            ends_.emplace(entity.id, Thing{partOf<Kind>(), index});
        });
    }

    void look(std::size_t index, std::string_view mapKey, Custom Object::*member) {
        const Object& object = (*level_.objects)[index];
        const CustomData& map = *(object.*member);
        const auto report = [&](Kind kind, const std::string& key, std::string message, const Names& dropped = {}) {
            ObjectFault fault{kind, index, mapKey, key, std::move(message), object};
            if (key.empty()) fault.mended.*member = {};
            if (dropped.empty()) setEntry(fault.mended.*member, key, {});
            if (!dropped.empty()) dropLink(fault.mended, key, dropped.front());
            visit_(fault);
        };
        if (!isUnset(map) && map.form != CustomData::Form::Map)
            report(Kind::BadValue, {}, fmt::format("'{}' must be a map from fields to their values", mapKey));
        const bool holdsLinks = member == &Object::links;
        const std::shared_ptr<const TypedFields> fields = tables_.of(object);
        for (std::size_t entry = 0; entry < map.keys.size(); ++entry) {
            const std::string& key = map.keys[entry];
            const CustomData& data = map.items[entry];
            const Field* field = fields ? fields->find(key) : nullptr;
            if (fields && !fields->declares(key)) {
                report(Kind::UnknownField, key,
                       fmt::format("'{}' is no field of the type '{}'", key, object.type.value_or("")));
            } else if (field != nullptr && isLink(field->refers) != holdsLinks) {
                report(Kind::UnknownField, key,
                       fmt::format("'{}' belongs under '{}'", key, holdsLinks ? "values" : "links"));
            } else if (const auto value = field != nullptr && !isUnset(data) ? typedValue(*field, data) : Value();
                       !value) {
                const std::string given = isScalar(data) ? fmt::format(", not '{}'", data.text) : "";
                report(Kind::BadValue, key, fmt::format("'{}' {}{}", key, value.error().message, given));
            } else if (holdsLinks) {
                for (const std::string& id : wordsIn(data)) {
                    if (const auto trouble = troubleWith(field, id))
                        report(trouble->first, key, fmt::format("'{}' {}", key, trouble->second), {id});
                }
            }
        }
    }

private:
    using Kind = ObjectFault::Kind;

    static void dropLink(Object& object, const std::string& key, const std::string& id) {
        const LinkSlot slot{findField(fieldsOf(object), "links"), key};
        Names ids = linksAt(RecordView(object), slot);
        std::erase(ids, id);
        setLinksAt(Record(object), slot, ids);
    }

    std::optional<std::pair<Kind, std::string>> troubleWith(const Field* field, const std::string& id) const {
        const auto end = ends_.find(id);
        if (end == ends_.end()) return {{Kind::DanglingLink, fmt::format("names '{}', but nothing has that id", id)}};
        if (field == nullptr || mayLinkTo(*field, entityAt(level_, end->second))) return std::nullopt;
        return {
            {Kind::BadValue, fmt::format("must name a {}, which '{}' is not", fmt::join(field->linksTo, " or "), id)}};
    }

    const Level& level_;
    const std::function<void(const ObjectFault&)>& visit_;
    TypeTables tables_;
    std::unordered_map<std::string_view, Thing> ends_;
};

}  // namespace

void forEachObjectFault(const Level& level, const std::function<void(const ObjectFault&)>& visit) {
    if (level.objects->empty()) return;
    FaultFinder finder(level, visit);
    for (std::size_t index = 0; index < level.objects->size(); ++index) {
        finder.look(index, "values", &Object::values);
        finder.look(index, "links", &Object::links);
    }
}

}  // namespace mazewright
