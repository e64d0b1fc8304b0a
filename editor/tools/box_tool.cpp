#include "core/edit/entities.h"
#include "editor/tools/measures.h"
#include "editor/tools/place_tool.h"

namespace mazewright {
namespace {

/// A drag draws a box's footprint, and a click places one like the last.
class BoxTool : public PlaceTool {
public:
    explicit BoxTool(Workbench& bench) : PlaceTool(bench, partOf<Box>()) {}

    /// Handles would cover the place of the next box in a stack.
    bool showsHandles() const override { return !bench().stacksBoxes && PlaceTool::showsHandles(); }

    void press(const Pointer& pointer) override {
        pressed_ = pointer;
        dragged_ = false;
        PlaceTool::press(pointer);
    }

private:
    Entity placedAt(Entity entity, const Pointer& pointer) const override {
        return stacked(std::get<Box>(PlaceTool::placedAt(std::move(entity), pointer)));
    }

    /// While boxes stack, on the highest one under its middle, or else on the floor.
    Box stacked(Box box) const {
        if (!bench().stacksBoxes) return box;
        const double floor = groundAt(maze(), box.at, box.storey);
        box.elevation = 0;
        for (const Box& other : *level().boxes) {
            const Solid solid = solidOf(maze(), other);
            if (other.serial != box.serial && other.storey == box.storey && isWellInside(solid, box.at, 0.001))
                box.elevation = std::max(box.elevation, tidiedMetres(solid.top - floor));
        }
        return box;
    }

    /// The rim of a box is where the footprint of its neighbour begins.
    Pointer aimed(const Pointer& pointer) const override {
        if (bench().stacksBoxes && !pointer.alternate) return pointer.only({});
        Pointer aim = pointer.only({partOf<Box>()});
        if (!aim.sight.isPlan() || aim.alternate) return PlaceTool::aimed(aim);
        std::erase_if(aim.under, [&](const Subject& box) {
            const std::vector<Solid> outline = outlinesOf(level(), {box});
            return outline.empty() || !isWellInside(outline.front(), aim.at, aim.tolerance());
        });
        return PlaceTool::aimed(aim);
    }

    QString refusal(const Subject& obstacle) const override {
        return tr("%1 Drag to draw a box here.").arg(PlaceTool::refusal(obstacle));
    }

    Overlay draw(const Entity& entity, const Pointer& pointer, const std::optional<Subject>& obstacle) override {
        dragged_ = dragged_ || distance(pointer.at, pressed_.at) > 2 * pointer.tolerance();
        if (!dragged_) return PlaceTool::draw(entity, pressed_, obstacle);
        const Area footprint = footprintTo(pointer);
        const Vec2 size = tidied(footprint.size());
        Box box = std::get<Box>(entity);
        box.at = tidied(footprint.centre());
        box.size = {size.x, box.size.y, size.z};
        box.facing = 0;
        put(stacked(box));
        return {{}, false, sizeText(size)};
    }

    /// At least one step each way.
    Area footprintTo(const Pointer& pointer) const {
        constexpr double kFarthest = 40'000;  // Metres; keeps the size in the range of its field.
        const double step = std::max(bench().snapStep(pointer.free), 0.001);
        const auto corner = [&](Vec2 place) {
            return snapped(maze(), Area{maze().origin, maze().origin}.grown(kFarthest).nearest(place), step);
        };
        const Vec2 from = corner(pressed_.at);
        Vec2 to = corner(pointer.at);
        if (to.x == from.x) to.x += std::copysign(step, pointer.at.x - from.x);
        if (to.z == from.z) to.z += std::copysign(step, pointer.at.z - from.z);
        return Area::between(from, to);
    }

    Pointer pressed_;
    bool dragged_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeBoxTool(Workbench& bench) { return std::make_unique<BoxTool>(bench); }

}  // namespace mazewright
