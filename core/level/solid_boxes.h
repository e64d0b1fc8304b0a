#pragma once

#include "core/level/level.h"

namespace mazewright {

/// The level's boxes, and a box for each prop that stops bodies and shots.
inline std::vector<Box> solidBoxesOf(const Level& level) {
    std::vector<Box> boxes = *level.boxes;
    for (const Prop& prop : *level.props) {
        if (!prop.solid || !prop.size) continue;
        Box& box = boxes.emplace_back();
        static_cast<Placed&>(box) = prop;
        box.size = *prop.size * prop.scale;
        box.facing = prop.facing;
    }
    return boxes;
}

}  // namespace mazewright
