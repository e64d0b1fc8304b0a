#include "core/edit/sites.h"
#include "core/level/cells.h"
#include "editor/tools/tool.h"

namespace mazewright {
namespace {

/// Drags marks on or off. A stroke that starts on a wall or block, of whatever style, erases those; any other draws.
class StrokeTool : public Tool {
public:
    using Tool::Tool;

    bool usesMaterial() const override { return true; }

protected:
    bool erasing() const { return mark_ == kOpen; }

    void begin(const Pointer& pointer) {
        mark_.reset();
        if (pointer.alternate) mark_ = kOpen;
        beganOutside_ = hover(pointer).shapes.empty();
        sparesFloors_ = !pointer.alternate;
    }

    void paint(std::vector<Site> sites) {
        std::erase_if(sites, [&](Site site) { return !maze().contains(site); });
        if (sites.empty()) return;
        const Site first = sites.front();
        if (!mark_) mark_ = maze().isSolid(first) && !beganOutside_ ? kOpen : bench().markFor(styleFor(first));
        document().preview(erasing() && sparesFloors_ ? eraseSolids(maze(), sites) : paintSites(maze(), sites, *mark_));
    }

    Overlay marking(Site site, const Pointer& pointer) const {
        const bool nearMaze = maze().area().grown(maze().cell / 2).contains(pointer.at);
        if (!nearMaze || !maze().contains(site)) return {};
        const bool erases = pointer.alternate || maze().isSolid(site);
        Solid shape = solidOf(maze(), site);
        if (!erases) shape.top += styleFor(site).height.value_or(maze().wallHeight);
        return {{shape}, erases};
    }

private:
    Style styleFor(Site site) const { return site.layer == Layer::Block ? bench().brush.style : bench().wallStyle(); }

    std::optional<Mark> mark_;
    bool beganOutside_ = false;
    bool sparesFloors_ = false;
};

/// A pen that goes from corner to corner, so that an unsteady drag along a line leaves no spurs and no gaps.
class WallTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    Overlay hover(const Pointer& pointer) const override {
        return marking(nearestEdge(maze(), pointer.at, storey()), pointer);
    }

    void press(const Pointer& pointer) override {
        begin(pointer);
        pen_ = nearestCorner(maze(), pointer.at, storey());
        last_ = pointer.at;
        drew_ = false;
        pressed_ = pointer;
    }

    Overlay drag(const Pointer& pointer) override {
        if (pressed_ && distance(pointer.at, pressed_->at) < maze().cell * kCornerTolerance) return hover(*pressed_);
        if (pressed_) setOff(*pressed_, pointer.at);
        pressed_.reset();
        const Vec2 from = maze().area().nearest(std::exchange(last_, pointer.at));
        const Vec2 to = maze().area().nearest(pointer.at);
        const int samples = 1 + static_cast<int>(distance(from, to) / maze().cell * 8);
        std::vector<Site> edges;
        for (int sample = 1; sample <= samples; ++sample) {
            const Vec2 lead = (mix(from, to, 1.0 * sample / samples) - maze().cornerOf(pen_)) / maze().cell;
            const auto step = [](double cells) {
                return std::abs(cells) < kPenSlack ? 0 : static_cast<int>(std::copysign(1, cells));
            };
            const Cell next{pen_.column + step(lead.x), pen_.row + step(lead.z), storey()};
            for (const Site edge : edgesBetween(std::exchange(pen_, next), next)) edges.push_back(edge);
        }
        drew_ = drew_ || !edges.empty();
        paint(edges);
        return {};
    }

    QString release(const Pointer& pointer) override {
        if (!drew_) paintUnder(pressed_.value_or(pointer));
        return erasing() ? tr("Erase Walls") : tr("Draw Walls");
    }

private:
    static constexpr double kCornerTolerance = 0.3;  // Cells.
    static constexpr double kPenSlack = 0.62;        // Cells that the pointer leads by before the pen follows.

    /// The edge under the press counts only if the stroke sets off along it, and not from one of its corners.
    void setOff(const Pointer& from, Vec2 toward) {
        const Vec2 way = toward - from.at;
        const bool along =
            (nearestEdge(maze(), from.at).layer == Layer::NorthEdge) == (std::abs(way.x) >= std::abs(way.z));
        if (along && distance(from.at, maze().cornerOf(pen_)) >= maze().cell * kCornerTolerance) paintUnder(from);
    }

    void paintUnder(const Pointer& pointer) {
        if (hover(pointer).shapes.empty()) return;
        drew_ = true;
        paint({nearestEdge(maze(), pointer.at, storey())});
    }

    std::optional<Pointer> pressed_;  ///< Until it is clear which way the stroke goes.
    Cell pen_;
    Vec2 last_;
    bool drew_ = false;
};

class BlockTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    Overlay hover(const Pointer& pointer) const override { return marking(blockOf(cellUnder(pointer)), pointer); }

    void press(const Pointer& pointer) override {
        begin(pointer);
        last_ = cellUnder(pointer);
        drag(pointer);
    }

    Overlay drag(const Pointer& pointer) override {
        const Cell cell = cellUnder(pointer);
        paint(blocksBetween(std::exchange(last_, cell), cell));
        return {};
    }

    QString release(const Pointer& /*pointer*/) override { return erasing() ? tr("Erase Blocks") : tr("Draw Blocks"); }

private:
    /// Kept within one maze's breadth of the maze, since a pointer near the horizon is very far away.
    Cell cellUnder(const Pointer& pointer) const {
        return maze().cellAt(maze().area().grown(length(maze().area().size())).nearest(pointer.at), storey());
    }

    Cell last_;
};

}  // namespace

std::unique_ptr<Tool> makeWallTool(Workbench& bench) { return std::make_unique<WallTool>(bench); }
std::unique_ptr<Tool> makeBlockTool(Workbench& bench) { return std::make_unique<BlockTool>(bench); }

}  // namespace mazewright
