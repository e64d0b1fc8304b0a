#pragma once

#include "core/level/level.h"
#include "editor/draw/draw_list.h"

namespace mazewright {

struct TargetLook {
    Vec3 centre;
    Vec3 watched;          ///< Enemies and costumes face this.
    double health = 1;     ///< Falls to 0 as it takes hits.
    double alertness = 0;  ///< See alertnessOf().
    double flash = 0;      ///< 1 just after its shot.
    double opacity = 1;
};

void addTarget(DrawList& draws, const Target& target, const TargetLook& look);
/// With its patrol. One that appears later is faint.
void addTargetAtRest(DrawList& draws, const Level& level, const Target& target);

}  // namespace mazewright
