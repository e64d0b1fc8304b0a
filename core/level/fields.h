#pragma once

#include "core/level/field_builder.h"
#include "core/level/level.h"
#include "core/level/part.h"

namespace mazewright {

/// The top-level keys that are no section of their own.
void describe(FieldBuilder<Settings>& add);
/// Without `size`, `legend` and the pictures.
void describe(FieldBuilder<Maze>& add);
void describe(FieldBuilder<Storey>& add);
void describe(FieldBuilder<Style>& add);
void describe(FieldBuilder<Player>& add);
void describe(FieldBuilder<Environment>& add);
void describe(FieldBuilder<Physics>& add);
void describe(FieldBuilder<Material>& add);
void describe(FieldBuilder<Sheet>& add);
void describe(FieldBuilder<ModelSource>& add);
void describe(FieldBuilder<EntityType>& add);

void describe(FieldBuilder<WalkTuning>& add);
void describe(FieldBuilder<CarTuning>& add);
void describe(FieldBuilder<RacerTuning>& add);
void describe(FieldBuilder<DriftTuning>& add);
void describe(FieldBuilder<FirstPersonTuning>& add);
void describe(FieldBuilder<ThirdPersonTuning>& add);
void describe(FieldBuilder<FollowTuning>& add);
void describe(FieldBuilder<Weapon>& add);

/// Of a kind of entity, which describes itself.
const FieldTable& entityFields(Part part);

template <class Owner>
const FieldTable& fieldsOf(const Owner& /*owner*/) {
    if constexpr (std::derived_from<Owner, Placed>) {
        return entityFields(partOf<Owner>());
    } else {
        static const FieldTable table = [] {
            FieldBuilder<Owner> add;
            describe(add);
            return add.table;
        }();
        return table;
    }
}

}  // namespace mazewright
