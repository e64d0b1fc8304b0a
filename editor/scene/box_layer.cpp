#include "editor/scene/box_layer.h"

#include <Qt3DCore/QEntity>

namespace mazewright {

template <class Kind>
void BoxLayer<Kind>::prepare(const Maze& maze, const EntityList<Kind>& things, const DrawList& draws) {
    if (std::exchange(isStale_, false) || !things.sharesWith(shown_)) {
        shown_ = things;
        remesh(maze);
    }
    for (const auto& [key, district] : districts_) district.shown.setEnabled(draws.shows(key.storey));
}

template <class Kind>
void BoxLayer<Kind>::remesh(const Maze& maze) {
    std::map<Cell, District> districts;
    const auto index = [](double metres) { return static_cast<int>(std::floor(metres / kDistrictSide)); };
    for (const Kind& thing : *shown_) {
        District& district = districts[{index(thing.at.x), index(thing.at.z), thing.storey}];
        district.things.push_back(thing);
        district.grounds.push_back(groundAt(maze, thing.at, thing.storey));
    }
    for (auto& [key, district] : districts) {
        const auto old = districts_.find(key);
        if (old != districts_.end() && old->second.things == district.things &&
            old->second.grounds == district.grounds) {
            district.shown = std::move(old->second.shown);
        } else {
            Surfaces surfaces = surfacesOf(maze, district.things);
            if (lighting_.isOn()) unshade(surfaces);
            district.shown =
                materials_.show(surfaces, lighting_.isOn() ? lighting_.newSheet({this, key}, surfaces) : nullptr);
        }
    }
    districts_ = std::move(districts);
}

template class BoxLayer<Box>;
template class BoxLayer<Ramp>;
template class BoxLayer<Slab>;

}  // namespace mazewright
