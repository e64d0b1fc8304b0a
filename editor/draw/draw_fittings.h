#pragma once

#include "core/level/references.h"
#include "editor/draw/draw_list.h"

namespace mazewright {

/// How a key, pickup, switch, trigger or teleporter stands in play.
struct FittingLook {
    bool isOn = false;   ///< Its fact holds.
    double seconds = 0;  ///< Since the start; keys and pickups turn with the time.
    bool isCheckpoint = false;
    bool isDue = false;  ///< It is the checkpoint that counts next.
};

void addFitting(DrawList& draws, const Key& key, FittingLook look);
void addFitting(DrawList& draws, const Pickup& pickup, FittingLook look);
void addFitting(DrawList& draws, const Switch& control, FittingLook look);
void addFitting(DrawList& draws, const Trigger& trigger, FittingLook look);
void addFitting(DrawList& draws, const Teleporter& teleporter, FittingLook look);

void addArrow(DrawList& draws, const Arrow& arrow, double opacity);

}  // namespace mazewright
