#pragma once

#include "core/level/level.h"
#include "core/level/part.h"

namespace mazewright {

// The field table of each struct, in the order in which a new file lists the keys.

const FieldTable& entityFields(Part part);
template <std::derived_from<Placed> Kind>
const FieldTable& fieldsOf(const Kind& /*kind*/) {
    return entityFields(partOf<Kind>());
}

/// The top-level keys `name` and `custom`.
const FieldTable& fieldsOf(const Settings& /*kind*/);
/// Without `size`, `legend` and the two pictures.
const FieldTable& fieldsOf(const Maze& /*kind*/);
const FieldTable& fieldsOf(const Style& /*kind*/);
const FieldTable& fieldsOf(const Player& /*kind*/);
const FieldTable& fieldsOf(const Environment& /*kind*/);
const FieldTable& fieldsOf(const Physics& /*kind*/);
const FieldTable& fieldsOf(const Material& /*kind*/);
const FieldTable& fieldsOf(const Sheet& /*kind*/);

const FieldTable& fieldsOf(const WalkTuning& /*kind*/);
const FieldTable& fieldsOf(const CarTuning& /*kind*/);
const FieldTable& fieldsOf(const RacerTuning& /*kind*/);
const FieldTable& fieldsOf(const DriftTuning& /*kind*/);
const FieldTable& fieldsOf(const FirstPersonTuning& /*kind*/);
const FieldTable& fieldsOf(const ThirdPersonTuning& /*kind*/);
const FieldTable& fieldsOf(const FollowTuning& /*kind*/);
const FieldTable& fieldsOf(const Weapon& /*kind*/);

}  // namespace mazewright
