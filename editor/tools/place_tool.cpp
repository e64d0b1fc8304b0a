#include "core/edit/entities.h"
#include "core/edit/sites.h"
#include "core/level/outline.h"
#include "editor/tools/handles.h"

namespace mazewright {
namespace {

/// Puts down a new entity, or the start, which follows the pointer until the button is released.
/// On one of its own kind it selects and moves that, so that a second click does not stack two.
class PlaceTool : public Tool {
public:
    PlaceTool(Workbench& bench, Part part) : Tool(bench), part_(part), select_(makeSelectTool(bench)) {}

    bool showsHandles() const override { return true; }

    Overlay hover(const Pointer& pointer) const override {
        if (handleUnder(document(), pointer)) return select_->hover(pointer);
        if (isOverOwnKind(pointer)) return {select_->hover(pointer).shapes, pointer.alternate && part_ != Part::Player};
        if (pointer.alternate) return {};
        if (part_ != Part::Player)
            return {{std::visit([&](const auto& kind) { return outlineOf(level().maze, kind); }, entityAt(pointer))}};
        Solid body = outlineOf(level().maze, level().player);
        body.centre = bench().snap(pointer.at, pointer);
        return {{body}};
    }

    void press(const Pointer& pointer) override {
        gesture_ = pointer.alternate ? Gesture::Delete : Gesture::Place;
        if ((isOverOwnKind(pointer) && !pointer.alternate) || handleUnder(document(), pointer))
            gesture_ = Gesture::Move;
        if (gesture_ == Gesture::Move) return select_->press(pointer);
        if (gesture_ == Gesture::Place) {
            const auto noun =
                isEntity(part_) ? kEntityKinds.at(static_cast<std::size_t>(part_)).noun : std::string_view();
            identity_ = {.id = freshId(level(), noun, bench().random), .at = {}, .custom = {}};
        }
        drag(pointer);
    }

    Overlay drag(const Pointer& pointer) override {
        if (gesture_ == Gesture::Move) return select_->drag(pointer);
        if (gesture_ == Gesture::Place) place(pointer);
        if (gesture_ == Gesture::Delete && isOverOwnKind(pointer))
            document().preview(removeEntities(level(), {*pointer.over}));
        return {};
    }

    QString release(const Pointer& pointer) override {
        if (gesture_ == Gesture::Move) return select_->release(pointer);
        if (gesture_ == Gesture::Delete) return tr("Delete");
        const std::array labels{tr("Place Target"), tr("Place Exit"),   tr("Place Door"),
                                tr("Place Box"),    tr("Place Sprite"), tr("Move Start")};
        return labels.at(static_cast<std::size_t>(part_));
    }

private:
    enum class Gesture { Place, Move, Delete };

    bool isOverOwnKind(const Pointer& pointer) const { return pointer.over && pointer.over->part == part_; }

    Entity entityAt(const Pointer& pointer) const {
        const std::array<Entity, kEntityKinds.size()> blanks{Target{}, Exit{}, Door{}, Box{}, Sprite{}};
        Entity entity = blanks.at(static_cast<std::size_t>(part_));
        placed(entity) = identity_;
        placed(entity).at = bench().snap(pointer.at, pointer);
        if (auto* box = std::get_if<Box>(&entity)) box->material = bench().brush.style.material.value_or(box->material);
        if (auto* sprite = std::get_if<Sprite>(&entity)) sprite->sheet = bench().brush.sheet;
        if (auto* door = std::get_if<Door>(&entity)) {
            const Site edge = nearestEdge(level().maze, pointer.at);
            door->facing = edge.layer == Layer::WestEdge ? 90 : 0;
            if (!pointer.free) door->at = tidied(solidOf(level().maze, edge).centre);
        }
        return entity;
    }

    void place(const Pointer& pointer) {
        if (part_ == Part::Player) {
            document().rollBack();
            document().selectOnly({Part::Player});
            document().preview(
                moveSubjects(level(), {{Part::Player}}, bench().snap(pointer.at, pointer) - level().player.at));
            return;
        }
        const Entity entity = entityAt(pointer);
        const Subject subject = subjectOf(entity);
        if (findEntity(level(), subject))
            return document().preview(changeEntities(level(), {subject}, [&](Entity& old) { old = entity; }));
        document().preview(addEntity(level(), entity));
        if (findEntity(level(), subject)) document().selectOnly(subject);
    }

    Part part_;
    std::unique_ptr<Tool> select_;
    Gesture gesture_ = Gesture::Place;
    Placed identity_;
};

/// A door that is put on a wall takes the wall's place. A click on a target links the selected door to it.
class DoorTool : public PlaceTool {
public:
    explicit DoorTool(Workbench& bench) : PlaceTool(bench, Part::Door) {}

    Overlay hover(const Pointer& pointer) const override {
        return links(pointer) ? link_->hover(pointer) : PlaceTool::hover(pointer);
    }

    void press(const Pointer& pointer) override {
        linking_ = links(pointer);
        linking_ ? link_->press(pointer) : PlaceTool::press(pointer);
    }

    Overlay drag(const Pointer& pointer) override { return linking_ ? link_->drag(pointer) : PlaceTool::drag(pointer); }

    QString release(const Pointer& pointer) override {
        if (linking_) return link_->release(pointer);
        if (!pointer.free && !pointer.alternate) bench().fitDoorsIntoWalls();
        return PlaceTool::release(pointer);
    }

private:
    bool links(const Pointer& pointer) const {
        const std::vector<Subject>& selected = document().selection().subjects;
        return pointer.over && pointer.over->part == Part::Target && selected.size() == 1 &&
               selected[0].part == Part::Door;
    }

    std::unique_ptr<Tool> link_ = makeLinkTool(bench());
    bool linking_ = false;
};

}  // namespace

std::unique_ptr<Tool> makePlaceTool(Workbench& bench, Part part) {
    if (part == Part::Door) return std::make_unique<DoorTool>(bench);
    return std::make_unique<PlaceTool>(bench, part);
}

}  // namespace mazewright
