#include "core/level/fields.h"

namespace mazewright {

const FieldTable& entityFields(Part part) {
    static const auto tables = [] {
        std::array<FieldTable, kKindCount> all;
        forEachKind([&]<class Kind>() {
            FieldBuilder<Kind> add;
            add("id", &Kind::id, "Id", "", "A name that is unique in the level. Links refer to it by this.")
                .as(FieldRole::Id)
                .neverNone(Kind::kKind.linkedAs == Refers::Teleporter || Kind::kKind.linkedAs == Refers::Group);
            add("at", &Kind::at, "Position", "m", "The place on the floor: x runs east and z south.").required();
            add.storey();
            Kind::describe(add);
            add("group", &Kind::group, "Group", "", "The id of the group that it belongs to.")
                .naming(Refers::Group)
                .since(2);
            add.custom();
            all[kindIndex(partOf<Kind>())] = std::move(add.table);
        });
        return all;
    }();
    return tables[kindIndex(part)];
}

}  // namespace mazewright
