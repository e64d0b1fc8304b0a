#include "core/edit/entities.h"
#include "core/level/outline.h"
#include "editor/tools/tool.h"

namespace mazewright {
namespace {

/// Picks a target, then adds, moves and removes the points of its patrol.
class PatrolTool : public Tool {
public:
    using Tool::Tool;

    Overlay hover(const Pointer& pointer) const override {
        if (const auto picked = pickedBy(pointer)) return {outlinesOf(level(), {*picked})};
        std::optional<Target> target = chosenTarget();
        if (!target) return {{}, false, whatIsLocked(pointer.only({partOf<Target>()}), document())};
        const auto point = pointUnder(*target, pointer);
        if (pointer.alternate && !point) return {};
        target->at = point ? target->patrol.path[*point] : bench().snap(pointer.at, pointer);
        return {{outlineOf(level().maze, *target)}, pointer.alternate};
    }

    void press(const Pointer& pointer) override {
        held_.reset();
        if (const auto picked = pickedBy(pointer)) return document().selectOnly(*picked);
        const std::optional<Target> target = chosenTarget();
        if (!target) return;
        const auto point = pointUnder(*target, pointer);
        if (!pointer.alternate) {
            held_ = point.value_or(target->patrol.path.size());
            drag(pointer);
        } else if (point) {
            changePath(
                [&](std::vector<Vec2>& path) { path.erase(path.begin() + static_cast<std::ptrdiff_t>(*point)); });
        }
    }

    Overlay drag(const Pointer& pointer) override {
        if (!held_ || !chosenTarget()) return {};
        changePath([&, index = *held_](std::vector<Vec2>& path) {
            path.resize(std::max(path.size(), index + 1));
            path[index] = bench().snap(pointer.at, pointer);
        });
        return {};
    }

    QString release(const Pointer& /*pointer*/) override { return tr("Edit Patrol"); }

private:
    /// The target that a click turns to. With Shift there is none, so that a point beneath one can be removed.
    std::optional<Subject> pickedBy(const Pointer& pointer) const {
        return pointer.alternate ? std::nullopt : grabbedBy(pointer.only({partOf<Target>()}), document());
    }

    static std::optional<std::size_t> pointUnder(const Target& target, const Pointer& pointer) {
        for (std::size_t index = 0; index < target.patrol.path.size(); ++index) {
            if (distance(target.patrol.path[index], pointer.at) <= std::max(pointer.tolerance() * 2, target.radius))
                return index;
        }
        return std::nullopt;
    }

    std::optional<Target> chosenTarget() const { return find<Target>(document().onlySelected(partOf<Target>())); }

    void changePath(const std::function<void(std::vector<Vec2>&)>& change) {
        document().preview(changeEntities(level(), document().selection().subjects,
                                          [&](Entity& target) { change(std::get<Target>(target).patrol.path); }));
    }

    std::optional<std::size_t> held_;
};

}  // namespace

std::unique_ptr<Tool> makePatrolTool(Workbench& bench) { return std::make_unique<PatrolTool>(bench); }

}  // namespace mazewright
