#include "editor/tools/tool.h"

namespace mazewright {
namespace {

/// Picks a door, then adds and removes the targets that it waits for: by clicks, or by a drag from door to target.
class LinkTool : public Tool {
public:
    using Tool::Tool;

    Overlay hover(const Pointer& pointer) const override {
        const std::optional<Subject> front = frontOf(pointer);
        if (!front) return {{}, false, whatIsLocked(pointer.only({partOf<Door>(), partOf<Target>()}), document())};
        if (front->part == partOf<Door>()) return {outlinesOf(level(), {*front})};
        const std::optional<Door> door = chosenDoor();
        const std::optional<Target> target = targetUnder(pointer);
        if (!door || !target) return {{}, false, tr("Click a door first.")};
        const bool linked = waitsFor(*door, *target);
        Overlay overlay{outlinesOf(level(), {*front}), linked, linked ? tr("Unlink") : tr("Link")};
        overlay.shapes.push_back(cordBetween(door->at, target->at));
        return overlay;
    }

    void press(const Pointer& pointer) override {
        const std::optional<Subject> front = frontOf(pointer);
        if (front && front->part == partOf<Door>()) document().selectOnly(*front);
    }

    Overlay drag(const Pointer& pointer) override {
        const std::optional<Door> door = chosenDoor();
        return door && !targetUnder(pointer) ? Overlay{{cordBetween(door->at, pointer.at)}} : hover(pointer);
    }

    QString release(const Pointer& pointer) override {
        const std::optional<Door> door = chosenDoor();
        const std::optional<Target> target = targetUnder(pointer);
        return door && target ? bench().toggleLink(*door, *target) : QString();
    }

private:
    static std::optional<Subject> frontOf(const Pointer& pointer) {
        return pointer.only({partOf<Door>(), partOf<Target>()}).front();
    }

    std::optional<Door> chosenDoor() const { return find<Door>(document().onlySelected(partOf<Door>())); }
    std::optional<Target> targetUnder(const Pointer& pointer) const { return find<Target>(frontOf(pointer)); }

    Solid cordBetween(Vec2 from, Vec2 to) const {
        const double height = groundAt(maze(), to, storey());
        return {(from + to) / 2, {0, distance(from, to) / 2}, height, height, normalized(to - from)};
    }
};

}  // namespace

std::unique_ptr<Tool> makeLinkTool(Workbench& bench) { return std::make_unique<LinkTool>(bench); }

}  // namespace mazewright
