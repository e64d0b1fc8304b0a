#include "core/edit/doors.h"
#include "core/edit/sites.h"
#include "editor/tools/place_tool.h"

namespace mazewright {
namespace {

/// A door that is put on a wall takes the wall's place. A click on a target, key, pickup or switch links the selected
/// door to it.
class DoorTool : public PlaceTool {
public:
    explicit DoorTool(Workbench& bench) : PlaceTool(bench, partOf<Door>()) {}

    Overlay hover(const Pointer& pointer) const override {
        return links(pointer) ? link_->hover(pointer) : PlaceTool::hover(pointer);
    }

    void press(const Pointer& pointer) override {
        linking_ = links(pointer);
        newDoor_ = {};
        linking_ ? link_->press(pointer) : PlaceTool::press(pointer);
    }

    Overlay drag(const Pointer& pointer) override { return linking_ ? link_->drag(pointer) : PlaceTool::drag(pointer); }

    QString release(const Pointer& pointer) override {
        if (linking_) return link_->release(pointer);
        const std::optional<Door> door = find<Door>(newDoor_);
        if (door && !pointer.free) bench().makeWayFor(*door);
        return PlaceTool::release(pointer);
    }

private:
    Entity placedAt(Entity entity, const Pointer& pointer) const override {
        Site site = siteAt(maze(), pointer.at, pointer.tolerance(), storey());
        if (site.layer != Layer::Block || !maze().isSolid(site)) site = nearestEdge(maze(), pointer.at, storey());
        const Door door = fittedDoor(maze(), std::get<Door>(entity), site, pointer.at);
        return pointer.free ? PlaceTool::placedAt(door, pointer) : door;
    }

    Overlay draw(const Entity& entity, const Pointer& pointer, const std::optional<Subject>& obstacle) override {
        newDoor_ = subjectOf(entity);
        return PlaceTool::draw(entity, pointer, obstacle);
    }

    /// Also for a locked target, where the link tool says why not. A hidden one is not in the way of a new door.
    bool links(const Pointer& pointer) const {
        const std::vector causes{partOf<Target>(), partOf<Key>(), partOf<Pickup>(), partOf<Switch>()};
        std::vector<Part> ends = causes;
        ends.push_back(partOf<Door>());
        const Pointer aim = pointer.only(ends);
        const std::optional<Subject> front = aim.front();
        if (!showsHandles() || (front && front->part == partOf<Door>())) return false;
        return front || !whatIsLocked(aim.only(causes), document()).isEmpty();
    }

    std::unique_ptr<Tool> link_ = makeLinkTool(bench());
    bool linking_ = false;
    Subject newDoor_;
};

}  // namespace

std::unique_ptr<Tool> makeDoorTool(Workbench& bench) { return std::make_unique<DoorTool>(bench); }

}  // namespace mazewright
