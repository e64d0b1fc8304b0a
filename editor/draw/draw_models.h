#pragma once

#include "core/exchange/props/costumes.h"
#include "editor/draw/draw_list.h"

namespace mazewright {

void addProp(DrawList& draws, const Prop& prop);
/// Its type's model, or else a marker of its type's colour.
void addObject(DrawList& draws, const Settings& settings, const Object& object);
/// Shows where a light is, while editing.
void addBulb(DrawList& draws, const Light& light);

/// The model or sprite that a target, key or pickup wears, around its centre. False if it wears neither.
template <class Kind>
bool addCostume(DrawList& draws, const Kind& wearer, Vec3 centre, double facing) {
    const double side = costumeRoomOf(wearer).side;
    if (wearer.model) {
        draws.model(*wearer.model, {.at = centre, .facing = facing, .room = side});
    } else if (wearer.sheet) {
        draws.sprite(*wearer.sheet, {centre - kUp * (side / 2), facing, side});
    }
    return wearer.model || wearer.sheet;
}

}  // namespace mazewright
