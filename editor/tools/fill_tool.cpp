#include "core/edit/flood.h"
#include "core/edit/regions.h"
#include "core/level/cells.h"
#include "editor/tools/tool.h"

namespace mazewright {
namespace {

class FillTool : public Tool {
public:
    using Tool::Tool;

    bool usesMaterial() const override { return true; }

    Overlay hover(const Pointer& pointer) const override {
        constexpr std::size_t kMostPreviewed = 128 * 128;  // Cells; more would make the pointer lag.
        if (!maze().area().contains(pointer.at)) return {};
        const Cell cell = bench().nearestCell(pointer);
        const QString what = bench().fillsWalls            ? tr("Walls")
                             : pointer.alternate           ? tr("Clear")
                             : styleAt(cell).height == 0.0 ? tr("Floor")
                                                           : tr("Blocks");
        const std::vector<Site> sites =
            floodFrom(level(), cell, {bench().stopsAtDoorways, kMostPreviewed, bench().fillsWalls});
        if (!sites.empty()) return {rowsAmong(sites), pointer.alternate, what};
        return {rowsAmong({blockOf(cell)}), pointer.alternate, tr("%1: over %L2 cells").arg(what).arg(kMostPreviewed)};
    }

    void press(const Pointer& pointer) override {
        if (!maze().area().contains(pointer.at)) return;
        const Cell cell = bench().nearestCell(pointer);
        if (bench().fillsWalls)
            return paintWallsAround(cell, pointer.alternate ? std::nullopt : bench().brush.style.material);
        const Mark mark = pointer.alternate ? kOpen : bench().markFor(styleAt(cell));
        Maze filled = maze();
        for (const Site block : floodFrom(level(), cell, {bench().stopsAtDoorways})) filled.set(block, mark);
        document().preview(patchBetween(maze(), filled));
    }

    Overlay drag(const Pointer& /*pointer*/) override { return {}; }
    QString release(const Pointer& /*pointer*/) override { return tr("Flood Fill"); }

private:
    void paintWallsAround(Cell cell, const std::optional<std::string>& material) {
        Restyler restyler(maze());
        for (const Site site :
             floodFrom(level(), cell, {.stopsAtDoorways = bench().stopsAtDoorways, .crossesFloors = true}))
            restyler.paintAround(cellOf(site), material);
        bench().restyle(restyler);
    }

    /// A bare material paints what is there, so on the floor it makes floor.
    Style styleAt(Cell cell) const {
        Style style = bench().brush.style;
        if (style.material && !style.height && !maze().isSolid(blockOf(cell))) style.height = 0.0;
        return style;
    }

    std::vector<Solid> rowsAmong(const std::vector<Site>& sites) const {
        std::vector<Cell> cells(sites.size());
        std::ranges::transform(sites, cells.begin(), cellOf);
        return floorShapesOf(maze(), std::move(cells));
    }
};

}  // namespace

std::unique_ptr<Tool> makeFillTool(Workbench& bench) { return std::make_unique<FillTool>(bench); }

}  // namespace mazewright
