#include "core/edit/danger.h"
#include "core/edit/entities.h"
#include "editor/tools/place_tool.h"

namespace mazewright {
namespace {

/// Places triggers and enters them in the race, each after the checkpoint that is selected. A click on a trigger that
/// is no checkpoint enters that one.
class CheckpointTool : public PlaceTool {
public:
    explicit CheckpointTool(Workbench& bench) : PlaceTool(bench, partOf<Trigger>()) {}

    void press(const Pointer& pointer) override {
        const std::optional<Trigger> before = selected();
        previous_ = before ? before->id : "";
        enters_ = !pointer.alternate && !isOverHandle(pointer);
        PlaceTool::press(pointer);
    }

    QString release(const Pointer& pointer) override {
        QString label = PlaceTool::release(pointer);
        const std::optional<Trigger> trigger = selected();
        if (!enters_ || !trigger || isCheckpoint(level(), *trigger) ||
            distance(trigger->at, pointer.at) > trigger->radius + maze().cell)
            return label;
        const std::string id =
            trigger->id.empty() ? freshId(level(), Trigger::kKind.noun, bench().random) : trigger->id;
        document().preview(changeEntities(level(), {subjectOf(*trigger)}, [&](Entity& each) { placed(each).id = id; }));
        document().preview(addCheckpoint(level(), id, previous_));
        return tr("Place %1").arg(title());
    }

private:
    std::optional<Trigger> selected() const { return find<Trigger>(document().onlySelected(partOf<Trigger>())); }

    /// It is as wide as the last checkpoint. The first spans a corridor, so that nobody drives past it by a hair.
    Entity placedAt(Entity entity, const Pointer& pointer) const override {
        const std::vector<const Trigger*> course = checkpointsOf(level());
        std::get<Trigger>(entity).radius = course.empty() ? maze().cell : course.back()->radius;
        return PlaceTool::placedAt(std::move(entity), pointer);
    }

    QString title() const override { return tr("Checkpoint"); }

    std::string previous_;
    bool enters_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeCheckpointTool(Workbench& bench) { return std::make_unique<CheckpointTool>(bench); }

}  // namespace mazewright
