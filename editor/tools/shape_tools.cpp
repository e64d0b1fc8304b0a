#include "core/base/heading.h"
#include "core/edit/doors.h"
#include "core/edit/entities.h"
#include "core/edit/regions.h"
#include "core/edit/sites.h"
#include "editor/tools/measures.h"
#include "editor/tools/tool.h"

namespace mazewright {
namespace {

/// Draws a shape between where the drag began and the pointer, anew at each move.
class ShapeTool : public Tool {
public:
    using Tool::Tool;

    bool usesMaterial() const override { return true; }

    void press(const Pointer& pointer) override {
        pressed_ = pointer;
        drawn_.reset();
        drag(pointer);
    }

    Overlay drag(const Pointer& pointer) override {
        const std::pair ends{endAt(pressed_, pointer), endAt(pointer, pointer)};
        if (ends != std::exchange(drawn_, ends)) {
            document().rollBack();
            caption_ = draw(ends.first, ends.second);
        }
        return {{}, erases(), caption_};
    }

protected:
    /// Where a pointer puts an end of the shape. `now` holds the keys that are down.
    virtual Vec2 endAt(const Pointer& pointer, const Pointer& now) const = 0;
    /// Previews the shape and gives its measure.
    virtual QString draw(Vec2 from, Vec2 to) = 0;

    bool erases() const { return pressed_.alternate; }

    void paintWalls(const std::vector<Site>& edges) {
        if (edges.empty()) return;
        const Mark mark = erases() ? kOpen : bench().markFor(bench().wallStyle());
        document().preview(paintSites(maze(), edges, mark));
    }

    Overlay post(const Pointer& pointer) const {
        const double half = std::max(maze().wallThickness / 2, pointer.tolerance());
        const double height = bench().wallStyle().height.value_or(maze().wallHeight);
        return {{onGround(maze(), Solid{endAt(pointer, pointer), {half, half}, 0, height}, storey())},
                pointer.alternate};
    }

private:
    Pointer pressed_;
    std::optional<std::pair<Vec2, Vec2>> drawn_;
    QString caption_;
};

class LineTool : public ShapeTool {
public:
    using ShapeTool::ShapeTool;

    Overlay hover(const Pointer& pointer) const override { return post(pointer); }
    QString release(const Pointer& /*pointer*/) override { return erases() ? tr("Erase Line") : tr("Draw Line"); }

private:
    Vec2 endAt(const Pointer& pointer, const Pointer& /*now*/) const override {
        return maze().cornerOf(nearestCorner(maze(), pointer.at));
    }

    QString draw(Vec2 from, Vec2 to) override {
        const bool runsEastWest = std::abs(to.x - from.x) >= std::abs(to.z - from.z);
        const Vec2 end = runsEastWest ? Vec2{to.x, from.z} : Vec2{from.x, to.z};
        const std::vector<Site> edges = edgesBetween(nearestCorner(maze(), from, storey()), nearestCorner(maze(), end));
        paintWalls(edges);
        return lengthText(maze(), edges.size());
    }
};

class RoomTool : public ShapeTool {
public:
    using ShapeTool::ShapeTool;

    Overlay hover(const Pointer& pointer) const override {
        const Cell cell = bench().nearestCell(pointer);
        return {{outlineOf(maze(), CellRange{cell, cell})}, pointer.alternate};
    }
    QString release(const Pointer& /*pointer*/) override { return erases() ? tr("Clear Room") : tr("Draw Room"); }

private:
    Vec2 endAt(const Pointer& pointer, const Pointer& /*now*/) const override {
        return maze().centreOf(bench().nearestCell(pointer));
    }

    QString draw(Vec2 from, Vec2 to) override {
        const Area area = Area::between(from, to);
        const CellRange cells{maze().cellAt(area.min, storey()), maze().cellAt(area.max, storey())};
        if (erases()) {
            Maze cleared = maze();
            clearRegion(cleared, cells);
            document().preview(patchBetween(maze(), cleared));
        } else {
            wallIn(cells);
            if (bench().laysFloor) layFloor(cells);
        }
        return sizeText(maze(), cells);
    }

    /// A neighbour's door is wall enough.
    void wallIn(const CellRange& cells) {
        std::set<Site> ofDoors;
        for (const Door& door : *level().doors) {
            for (const Site site : sitesOf(maze(), door)) ofDoors.insert(site);
        }
        std::vector<Site> edges;
        for (std::size_t side = 0; side < kSides; ++side)
            forEachCell(sideOf(cells, side), [&](Cell cell) { edges.push_back(edgeOf(cell, side)); });
        std::erase_if(edges, [&](Site edge) { return ofDoors.contains(edge); });
        paintWalls(edges);
    }

    void layFloor(const CellRange& cells) {
        const bool isChosen = level().settings.findMaterial(bench().floorMaterial) != nullptr;
        const Mark mark = bench().markFor(
            {isChosen ? bench().floorMaterial : bench().brush.style.material.value_or(maze().material), 0.0});
        Maze laid = maze();
        forEachCell(cells, [&](Cell cell) {
            if (!laid.isSolid(blockOf(cell))) laid.set(blockOf(cell), mark);
        });
        document().preview(patchBetween(maze(), laid));
    }
};

/// A slanted wall is a box as high and thick as the maze's walls.
class SlantTool : public ShapeTool {
public:
    using ShapeTool::ShapeTool;

    Overlay hover(const Pointer& pointer) const override {
        return pointer.alternate ? delete_->hover(pointer) : post(pointer);
    }

    void press(const Pointer& pointer) override {
        deleting_ = pointer.alternate;
        if (deleting_) return delete_->press(pointer);
        wall_ = {};
        wall_.id = freshId(level(), "wall", bench().random);
        ShapeTool::press(pointer);
    }

    Overlay drag(const Pointer& pointer) override {
        return deleting_ ? delete_->drag(pointer) : ShapeTool::drag(pointer);
    }

    QString release(const Pointer& pointer) override {
        bench().brushIsFresh = false;
        return deleting_ ? delete_->release(pointer) : tr("Draw Slanted Wall");
    }

private:
    Vec2 endAt(const Pointer& pointer, const Pointer& now) const override {
        return snapped(maze(), maze().area().nearest(pointer.at), bench().snapStep(now.free));
    }

    QString draw(Vec2 from, Vec2 to) override {
        if (from == to) return {};
        const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
        const Style style = bench().wallStyle();
        const double span = std::min(rounded(distance(from, to) + maze().wallThickness), 1e5);
        wall_.at = tidied((from + to) / 2);
        wall_.storey = storey();
        wall_.size = {maze().wallThickness, style.height.value_or(maze().wallHeight), span};
        wall_.facing = rounded(headingOf(to - from));
        wall_.material = style.material.value_or(maze().material);
        document().preview(addEntity(level(), wall_));
        return tr("%1 m at %2°").arg(distance(from, to), 0, 'f', 1).arg(qRound(wall_.facing));
    }

    Box wall_;
    std::unique_ptr<Tool> delete_ = makeDeleteTool(bench(), {partOf<Box>()});
    bool deleting_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeLineTool(Workbench& bench) { return std::make_unique<LineTool>(bench); }
std::unique_ptr<Tool> makeRoomTool(Workbench& bench) { return std::make_unique<RoomTool>(bench); }
std::unique_ptr<Tool> makeSlantTool(Workbench& bench) { return std::make_unique<SlantTool>(bench); }

}  // namespace mazewright
