#include "editor/scene/box_layer.h"

#include <Qt3DCore/QEntity>

namespace mazewright {

void BoxLayer::prepare(const Maze& maze, const EntityList<Box>& boxes) {
    constexpr double kDistrictSide = 64;  // Metres.
    if (boxes.sharesWith(shown_)) return;
    shown_ = boxes;

    std::map<Cell, District> districts;
    const auto index = [](double metres) { return static_cast<int>(std::floor(metres / kDistrictSide)); };
    for (const Box& box : *boxes) districts[{index(box.at.x), index(box.at.z)}].boxes.push_back(box);
    for (auto& [key, district] : districts) {
        const auto old = districts_.find(key);
        if (old != districts_.end() && old->second.boxes == district.boxes) {
            district.entity = std::move(old->second.entity);
        } else {
            district.entity.reset(materials_.newEntity(surfacesOf(maze, district.boxes)));
        }
    }
    districts_ = std::move(districts);
}

}  // namespace mazewright
