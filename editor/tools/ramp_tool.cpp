#include "core/edit/ramps.h"
#include "editor/tools/place_tool.h"

namespace mazewright {
namespace {

/// A drag between two cells builds a ramp or stairs that fit. A click does so up to a higher neighbour.
class RampTool : public PlaceTool {
public:
    explicit RampTool(Workbench& bench) : PlaceTool(bench, partOf<Ramp>()) {}

    bool followsSurfaces() const override { return drawing_; }

    Overlay hover(const Pointer& pointer) const override {
        if (!aimed(pointer).under.empty() || !aimed(pointer).aside.empty() || pointer.alternate ||
            isOverHandle(pointer))
            return PlaceTool::hover(pointer);
        if (!maze().area().contains(pointer.at)) return {};
        const Cell cell = bench().nearestCell(pointer);
        const std::optional<FittedRamp> fitted = fit(Ramp(), pointer, pointer);
        return {{fitted ? solidOf(maze(), fitted->ramp) : outlineOf(maze(), CellRange{cell, cell})}};
    }

    void press(const Pointer& pointer) override {
        pressed_ = pointer;
        drawn_.reset();
        drawing_ = false;
        PlaceTool::press(pointer);
    }

    QString release(const Pointer& pointer) override {
        const QString label = PlaceTool::release(pointer);
        return !std::exchange(drawing_, false) ? label : bench().buildsStairs ? tr("Build Stairs") : tr("Build Ramp");
    }

private:
    Pointer aimed(const Pointer& pointer) const override { return pointer.only({partOf<Ramp>()}); }

    /// Through a hole, the pointer means the floor below.
    Cell floorUnder(const Pointer& pointer) const {
        Cell cell = bench().nearestCell(pointer);
        cell.storey = pointer.storey;
        while (cell.storey > 0 && !floorHeight(maze(), cell)) --cell.storey;
        return cell;
    }

    /// The neighbour that is higher by the least.
    std::optional<Cell> riseBeside(Cell cell) const {
        std::optional<Cell> best;
        for (std::size_t side = 0; side < kSides; ++side) {
            const Cell next = stepped(cell, side);
            if (!isFree(maze(), next) || floorHeight(maze(), next) <= groundOf(maze(), cell)) continue;
            if (!best || groundOf(maze(), next) < groundOf(maze(), *best)) best = next;
        }
        return best;
    }

    std::optional<FittedRamp> fit(Ramp look, const Pointer& from, const Pointer& to) const {
        const Cell first = floorUnder(from);
        Cell last = floorUnder(to);
        if (first == last) last = riseBeside(first).value_or(first);
        if (groundOf(maze(), first) == groundOf(maze(), last) && last.storey + 1 < maze().storeyCount() && !to.free)
            ++last.storey;
        look.steps = bench().buildsStairs ? 1 : 0;
        return fitRamp(level(), first, last, std::move(look));
    }

    Overlay draw(const Entity& entity, const Pointer& pointer, const std::optional<Subject>& obstacle) override {
        if (obstacle) return {{}, false, refusal(*obstacle)};
        drawing_ = true;
        const std::tuple ends{bench().nearestCell(pointer), pointer.storey, pointer.free};
        if (ends == std::exchange(drawn_, ends)) return {{}, false, caption_};
        document().rollBack();
        const std::optional<FittedRamp> fitted = fit(std::get<Ramp>(entity), pressed_, pointer);
        caption_ = tr("Drag on to where it should lead.");
        if (fitted) {
            document().preview(fitted->patch);
            document().selectOnly(subjectOf(fitted->ramp));
            const double degrees = toDegrees(std::atan(solidOf(maze(), fitted->ramp).slope()));
            caption_ =
                (degrees > level().player.maxSlope ? tr("%1 m up at %2°, which is too steep") : tr("%1 m up at %2°"))
                    .arg(fitted->ramp.size.y)
                    .arg(qRound(degrees));
        }
        return {{}, false, caption_};
    }

    Pointer pressed_;
    std::optional<std::tuple<Cell, int, bool>> drawn_;
    QString caption_;
    bool drawing_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeRampTool(Workbench& bench) { return std::make_unique<RampTool>(bench); }

}  // namespace mazewright
