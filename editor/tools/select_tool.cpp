#include "core/edit/entities.h"
#include "core/level/cells.h"
#include "editor/tools/group_picking.h"
#include "editor/tools/handles.h"
#include "editor/tools/measures.h"
#include "editor/tools/reuse_tools.h"

namespace mazewright {
namespace {

/// Picks entities by click or rubber band, moves what is picked, and drags handles.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    bool showsHandles() const override { return true; }
    bool movesView() const override { return true; }
    CoverageUse coverageUse() const override { return CoverageUse::Described; }

    Overlay hover(const Pointer& overThings) const override {
        const Pointer pointer = seen(overThings);
        if (const auto handle = handleUnder(document(), pointer)) return {{}, false, nameOf(handle->kind)};
        const std::optional<Subject> grabbed = grabbedBy(pointer, document());
        if (!grabbed) return {{}, false, whatIsLocked(pointer, document())};
        const Subject clicked = clickedBy(pointer, *grabbed);
        const Group* group = document().groups().find(grabbed->serial);
        std::vector<Solid> shapes =
            group != nullptr ? std::vector{frameOf(document().groups(), *group)} : outlinesOf(level(), {*grabbed});
        if (group != nullptr) shapes.front().top = shapes.front().bottom;
        return {shapes, false,
                clicked == *grabbed ? QString() : tr("A click selects %1").arg(shortNameOf(level(), clicked))};
    }

    void press(const Pointer& overThings) override {
        const Pointer pointer = seen(overThings);
        pressed_ = pointer;
        dragged_ = false;
        moved_ = travelled_ = {};
        kept_ = pointer.alternate ? document().selection() : Selection{};
        handle_ = showsHandles() ? handleUnder(document(), pointer) : std::nullopt;
        const std::optional<Subject> grabbed = picksEntities() ? grabbedBy(pointer, document()) : std::nullopt;
        clicked_ = grabbed ? std::optional(clickedBy(pointer, *grabbed)) : clickedOnFloor(pointer);
        inside_ = document().workedIn() != nullptr ? document().workedIn()->serial : 0;
        moving_ = grabbed || isInRegion(pointer);
        if (handle_) return;
        if (!moving_) document().select(kept_);
        if (grabbed && !document().isSelected(*grabbed)) selectKeptAnd({*grabbed});
        held_ = document().selection();
        heldCells_ = carriedCells(level(), held_);
        grabbedAt_ = grabbed ? placeOf(level(), *grabbed).value_or(pointer.at) : pointer.at;
    }

    Overlay drag(const Pointer& pointer) override {
        dragged_ = dragged_ || distance(pointer.at, pressed_.at) > pointer.tolerance() ||
                   (handle_ && pointer.ray != pressed_.ray);
        if (handle_) return dragged_ ? turnHandle(pointer) : Overlay{};
        if (!moving_) return band(pointer);
        if (dragged_) move(pointer);
        return {{}, false, moveText(travelled_)};
    }

    QString release(const Pointer& pointer) override {
        if (handle_ && dragged_ && handle_->kind != Handle::Kind::Waypoint) {
            for (const Subject& subject : document().selection().subjects) bench().remember(subject);
        }
        if (handle_) return tr("Change %1").arg(nameOf(handle_->kind));
        const bool holdsGroup = std::ranges::count(held_.subjects, partOf<Group>(), &Subject::part) > 0;
        if (moved_ != Vec2{} && !held_.region && !holdsGroup && !pointer.free) bench().fitDoorsIntoWalls();
        // A click on something already selected drops it, with Shift, or else keeps it alone.
        if (clicked_ && !dragged_) {
            const bool dropped = std::erase(kept_.subjects, *clicked_) > 0;
            selectKeptAnd(dropped ? std::vector<Subject>{} : std::vector{*clicked_});
        }
        return tr("Move");
    }

protected:
    virtual bool picksEntities() const { return true; }
    /// The pointer over what it would pick.
    virtual Pointer seen(const Pointer& pointer) const { return pointer; }
    virtual std::optional<Subject> clickedOnFloor(const Pointer& /*pointer*/) const { return std::nullopt; }

    virtual Overlay band(const Pointer& pointer) {
        if (!dragged_) return {};
        const Area area = Area::between(pressed_.at, pointer.at);
        selectKeptAnd(pickedIn(document().groups(), area, storey(), document().groups().find(inside_)));
        return {
            {Solid{area.centre(), area.size() / 2, pressed_.height, pressed_.height}}, false, sizeText(area.size())};
    }

    bool isInRegion(const Pointer& pointer) const {
        const std::optional<CellRange>& region = document().selection().region;
        return region && !pointer.alternate && outlineOf(maze(), *region).bounds().contains(pointer.at) &&
               holdsFloor(document().selection(), {region->first.column, region->first.row, storey()});
    }

    void selectKeptAnd(const std::vector<Subject>& more) {
        Selection all = kept_;
        const auto had = serialsOf(all.subjects);
        std::copy_if(more.begin(), more.end(), std::back_inserter(all.subjects),
                     [&](const Subject& subject) { return !had.contains(subject.serial); });
        document().select(std::move(all));
    }

    Pointer pressed_;
    Selection kept_;

private:
    /// A click on the one selected thing goes on to the next behind it. Any other takes the front one.
    Subject clickedBy(const Pointer& pointer, const Subject& grabbed) const {
        if (pointer.alternate || document().selection() != Selection{{grabbed}}) return pointer.under.front();
        const auto next = std::find(pointer.under.begin(), pointer.under.end(), grabbed) + 1;
        return next == pointer.under.end() ? pointer.under.front() : *next;
    }

    void move(const Pointer& pointer) {
        const Vec2 pull = pointer.at - pressed_.at;
        const Vec2 steps{std::round(pull.x / maze().cell), std::round(pull.z / maze().cell)};
        const Vec2 offset =
            !heldCells_.empty() ? steps * maze().cell : bench().snap(grabbedAt_ + pull, pointer) - grabbedAt_;
        if (offset == std::exchange(moved_, offset)) return;
        document().rollBack();
        const SelectionEdit edit = moveSelection(level(), held_, offset);
        document().preview(edit.patch);
        document().select(edit.selection);
        // Cells stop at the rim.
        const auto cornerOf = [&](const CarriedCells& cells) { return maze().cornerOf(cells.frame.first); };
        travelled_ =
            heldCells_.empty() ? offset : cornerOf(carriedCells(level(), edit.selection)) - cornerOf(heldCells_);
    }

    Overlay turnHandle(const Pointer& pointer) {
        document().rollBack();
        const HandleDrag dragged = dragHandle(bench(), handle_.value(), pressed_, pointer);
        document().preview(dragged.patch);
        return {{}, false, dragged.caption};
    }

    std::optional<Handle> handle_;
    std::optional<Subject> clicked_;  ///< What is picked if the press turns out to be no drag.
    Serial inside_ = 0;               ///< The group that the designer was working in.
    Selection held_;
    CarriedCells heldCells_;
    Vec2 grabbedAt_;
    Vec2 moved_;
    Vec2 travelled_;
    bool moving_ = false;
    bool dragged_ = false;
};

/// A click takes a whole group, and the next one goes inside.
class GroupSelectTool : public SelectTool {
public:
    using SelectTool::SelectTool;

private:
    Pointer seen(const Pointer& pointer) const override { return overGroups(pointer, document()); }
    std::optional<Subject> clickedOnFloor(const Pointer& pointer) const override {
        return isInRegion(pointer) ? std::nullopt : groupOfCellsUnder(pointer, document());
    }
};

/// Picks a rectangle of cells with all that is in it.
class AreaTool : public SelectTool {
public:
    using SelectTool::SelectTool;

    bool showsHandles() const override { return false; }
    bool movesView() const override { return false; }
    CoverageUse coverageUse() const override { return CoverageUse::None; }

    Overlay hover(const Pointer& pointer) const override {
        const Cell cell = bench().nearestCell(pointer);
        if (isInRegion(pointer) || !maze().area().contains(pointer.at)) return {};
        return {{outlineOf(maze(), CellRange{cell, cell})}};
    }

private:
    bool picksEntities() const override { return false; }

    Overlay band(const Pointer& pointer) override {
        if (!maze().area().overlaps(Area::between(pressed_.at, pointer.at))) return {};
        const Cell a = bench().nearestCell(pressed_);
        const Cell b = bench().nearestCell(pointer);
        const CellRange old = kept_.region.value_or(CellRange{a, a});
        const CellRange cells{
            {std::min({a.column, b.column, old.first.column}), std::min({a.row, b.row, old.first.row}), storey()},
            {std::max({a.column, b.column, old.last.column}), std::max({a.row, b.row, old.last.row}), storey()}};
        document().select(selectionOfCells(level(), cells));
        return {{}, false, sizeText(maze(), cells)};
    }
};

}  // namespace

std::unique_ptr<Tool> makeSelectTool(Workbench& bench) { return std::make_unique<SelectTool>(bench); }
std::unique_ptr<Tool> makeGroupSelectTool(Workbench& bench) { return std::make_unique<GroupSelectTool>(bench); }
std::unique_ptr<Tool> makeAreaTool(Workbench& bench) { return std::make_unique<AreaTool>(bench); }

}  // namespace mazewright
