#include "core/edit/entities.h"
#include "editor/tools/tool.h"

namespace mazewright {
namespace {

/// Picks a door, then adds and removes the targets that it waits for: by clicks, or by a drag from door to target.
class LinkTool : public Tool {
public:
    using Tool::Tool;

    Overlay hover(const Pointer& pointer) const override {
        if (!pointer.over) return {};
        const std::optional<Door> door = chosenDoor();
        const std::optional<Target> target = targetUnder(pointer);
        if (pointer.over->part == Part::Door) return {outlinesOf(level(), {*pointer.over})};
        if (!door || !target) return {};
        const bool linked = std::count(door->opensAfter.begin(), door->opensAfter.end(), target->id) > 0;
        Overlay overlay{outlinesOf(level(), {*pointer.over}), linked, linked ? tr("Unlink") : tr("Link")};
        overlay.shapes.push_back(cordBetween(door->at, target->at));
        return overlay;
    }

    void press(const Pointer& pointer) override {
        if (pointer.over && pointer.over->part == Part::Door) document().selectOnly(*pointer.over);
    }

    Overlay drag(const Pointer& pointer) override {
        const std::optional<Door> door = chosenDoor();
        return door && !targetUnder(pointer) ? Overlay{{cordBetween(door->at, pointer.at)}} : hover(pointer);
    }

    QString release(const Pointer& pointer) override {
        const std::optional<Door> door = chosenDoor();
        const std::optional<Target> target = targetUnder(pointer);
        if (!door || !target) return {};
        const std::string id = target->id.empty() ? freshId(level(), "target", bench().random) : target->id;
        document().preview(
            changeEntities(level(), {subjectOf(*target)}, [&](Entity& named) { placed(named).id = id; }));
        std::vector<std::string> ids = door->opensAfter;
        const bool unlinks = std::erase(ids, id) > 0;
        if (!unlinks) ids.push_back(id);
        document().preview(changeEntities(level(), {subjectOf(*door)},
                                          [&](Entity& linked) { std::get<Door>(linked).opensAfter = ids; }));
        return unlinks ? tr("Unlink Door") : tr("Link Door");
    }

private:
    template <class Kind>
    std::optional<Kind> find(const Subject& subject) const {
        const auto found = subject.part == entityKind<Kind>().part ? findEntity(level(), subject) : std::nullopt;
        return found ? std::optional(std::get<Kind>(found->entity)) : std::nullopt;
    }

    std::optional<Door> chosenDoor() const {
        const std::vector<Subject>& selected = document().selection().subjects;
        return selected.size() == 1 ? find<Door>(selected.front()) : std::nullopt;
    }

    std::optional<Target> targetUnder(const Pointer& pointer) const {
        return pointer.over ? find<Target>(*pointer.over) : std::nullopt;
    }

    static Solid cordBetween(Vec2 from, Vec2 to) {
        return {.centre = (from + to) / 2, .halfSize = {0, distance(from, to) / 2}, .forward = normalized(to - from)};
    }
};

}  // namespace

std::unique_ptr<Tool> makeLinkTool(Workbench& bench) { return std::make_unique<LinkTool>(bench); }

}  // namespace mazewright
