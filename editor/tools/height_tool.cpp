#include "core/edit/floors.h"
#include "core/edit/sites.h"
#include "editor/tools/tool.h"

namespace mazewright {
namespace {

/// A drag selects a rectangle of floors, or with Shift brushes them. A drag on selected ones pulls them up or down.
class HeightTool : public Tool {
public:
    using Tool::Tool;

    bool followsSurfaces() const override { return true; }
    bool takesWheel() const override { return true; }

    Overlay hover(const Pointer& pointer) const override {
        if (!maze().area().contains(pointer.at)) return {};
        const Cell cell = bench().nearestCell(pointer);
        const QString height = floorHeightText(maze(), cell);
        if (isHeld(pointer) && !pointer.alternate) return {{}, false, tr("%1: drag up or down").arg(height)};
        return {{outlineOf(maze(), CellRange{cell, cell})}, pointer.alternate && isHeld(pointer), height};
    }

    void press(const Pointer& pointer) override {
        pressed_ = pointer;
        last_ = bench().nearestCell(pointer);
        rises_ = 0;
        gesture_ = !isHeld(pointer) ? (pointer.alternate ? Gesture::Brush : Gesture::Band)
                                    : (pointer.alternate ? Gesture::Unbrush : Gesture::Pull);
        held_ = floorsOf(maze(), document().selection());
        if (pointer.alternate) document().select({.floors = {held_.begin(), held_.end()}});
        if (gesture_ == Gesture::Band) document().select({});
        drag(pointer);
    }

    Overlay drag(const Pointer& pointer) override {
        if (gesture_ == Gesture::Pull) return pull(pointer);
        if (!maze().area().overlaps(Area::between(pressed_.at, pointer.at))) return {};
        const Cell cell = bench().nearestCell(pointer);
        if (gesture_ == Gesture::Band) {
            const CellRange cells = rangeBetween(bench().nearestCell(pressed_), cell);
            document().select(selectionOfCells(level(), cells));
            return {{}, false, tr("%1 × %2").arg(columnsOf(cells)).arg(rowsOf(cells))};
        }
        Selection selection = document().selection();
        for (const Cell each : lineBetween(std::exchange(last_, cell), cell)) {
            if (gesture_ == Gesture::Brush) selection.floors.insert(each);
            if (gesture_ == Gesture::Unbrush) selection.floors.erase(each);
        }
        document().select(std::move(selection));
        return {};
    }

    QString release(const Pointer& /*pointer*/) override { return rises_ > 0 ? tr("Raise Floor") : tr("Lower Floor"); }

private:
    enum class Gesture { Band, Brush, Unbrush, Pull };

    bool isHeld(const Pointer& pointer) const {
        return maze().area().contains(pointer.at) && holdsFloor(document().selection(), bench().nearestCell(pointer));
    }

    /// In 3D the floor keeps up with the pointer, unless a rise is then too small or too large to aim for.
    Overlay pull(const Pointer& pointer) {
        constexpr double kPlanPixels = 8;
        const double seen = maze().rise * length(onFloor(pressed_.ray)) /
                            pressed_.sight.pixelAt(atHeight(pressed_.at, pressed_.height));
        const double pixels = pressed_.sight.isPlan() ? kPlanPixels : std::clamp(seen, 4.0, 40.0);
        const int rises = static_cast<int>((pressed_.onScreen.y() - pointer.onScreen.y()) / pixels);
        if (rises != std::exchange(rises_, rises)) {
            document().rollBack();
            document().preview(raiseFloors(level(), held_, rises));
        }
        return {{}, false, floorHeightText(maze(), bench().nearestCell(pressed_))};
    }

    Gesture gesture_ = Gesture::Band;
    Pointer pressed_;
    Cell last_;
    std::vector<Cell> held_;
    int rises_ = 0;
};

}  // namespace

std::unique_ptr<Tool> makeHeightTool(Workbench& bench) { return std::make_unique<HeightTool>(bench); }

}  // namespace mazewright
