#include "core/edit/flood.h"
#include "core/level/ceiling.h"
#include "core/level/cells.h"
#include "editor/tools/tool.h"

namespace mazewright {
namespace {

/// A click covers a room, and a drag a rectangle. The cells stay selected, so that the wheel raises their ceiling.
class CeilingTool : public Tool {
public:
    using Tool::Tool;

    bool usesMaterial() const override { return true; }
    bool takesWheel() const override { return true; }

    Overlay hover(const Pointer& pointer) const override {
        constexpr std::size_t kMostPreviewed = 128 * 128;  // Cells; more would make the pointer lag.
        if (!maze().area().contains(pointer.at)) return {};
        const Cell cell = bench().nearestCell(pointer);
        return {floorShapesOf(maze(), roomOf(cell, kMostPreviewed)), pointer.alternate, heightText(cell)};
    }

    void press(const Pointer& pointer) override {
        pressed_ = pointer;
        cells_.reset();
    }

    Overlay drag(const Pointer& pointer) override {
        if (!cells_ && !isDrag(pressed_.onScreen, pointer.onScreen)) return {};
        cells_ = rangeBetween(bench().nearestCell(pressed_), bench().nearestCell(pointer));
        return {{outlineOf(maze(), *cells_)},
                pressed_.alternate,
                tr("%1 × %2").arg(columnsOf(*cells_)).arg(rowsOf(*cells_))};
    }

    QString release(const Pointer& /*pointer*/) override {
        std::vector<Cell> cells;
        if (cells_) forEachCell(*cells_, [&](Cell cell) { cells.push_back(cell); });
        if (!cells_ && maze().area().contains(pressed_.at))
            cells = roomOf(bench().nearestCell(pressed_), FloodRules{}.mostCells);
        pressed_.alternate ? uncover(cells) : cover(cells);
        document().select({.floors = {cells.begin(), cells.end()}});
        return pressed_.alternate ? tr("Open to the Sky") : tr("Lay Ceiling");
    }

    std::optional<QString> raise(const std::vector<Cell>& cells, int rises) override {
        Restyler restyler(maze());
        for (const Cell cell : cells) restyler.raiseCeiling(cell, rises);
        document().apply(restyler.patch(), tr("Change Ceiling Height"), true);
        return restyler.isFull() ? Workbench::legendIsFull() : heightText(cells.front());
    }

private:
    std::vector<Cell> roomOf(Cell cell, std::size_t most) const {
        const std::vector<Site> sites = floodFrom(level(), cell, {true, most, true});
        std::vector<Cell> cells(std::max<std::size_t>(sites.size(), 1), cell);
        std::ranges::transform(sites, cells.begin(), cellOf);
        return cells;
    }

    void cover(const std::vector<Cell>& cells) {
        // High enough over the highest floor, so that a new ceiling is level.
        double floor = -std::numeric_limits<double>::infinity();
        for (const Cell cell : cells) floor = std::max(floor, groundOf(maze(), cell));
        // Only a material that was just chosen repaints, so that a click can also select a ceiling to raise it.
        Restyler restyler(maze());
        for (const Cell cell : cells) {
            if (bench().brushIsFresh || !ceilingHeight(maze(), cell))
                restyler.layCeiling(cell, bench().brush.style.material, floor);
        }
        bench().restyle(restyler);
    }

    void uncover(const std::vector<Cell>& cells) {
        Restyler restyler(maze());
        for (const Cell cell : cells) restyler.removeCeiling(cell);
        bench().restyle(restyler);
    }

    QString heightText(Cell cell) const {
        const std::optional<double> height = ceilingHeight(maze(), cell);
        if (height) return tr("Ceiling at %1 m").arg(*height - maze().elevationOf(cell.storey));
        return floorHeight(maze(), {cell.column, cell.row, cell.storey + 1}) ? tr("Under the floor above")
                                                                             : tr("Open sky");
    }

    Pointer pressed_;
    std::optional<CellRange> cells_;  ///< Once it is a drag.
};

}  // namespace

std::unique_ptr<Tool> makeCeilingTool(Workbench& bench) { return std::make_unique<CeilingTool>(bench); }

}  // namespace mazewright
