#include "core/edit/entities.h"
#include "editor/tools/measures.h"
#include "editor/tools/reuse_tools.h"

namespace mazewright {
namespace {

/// Measures from where a drag begins to where it ends. The measure stays until the next press, and changes nothing.
class RulerTool : public Tool {
public:
    explicit RulerTool(Workbench& bench) : Tool(bench) {
        QObject::connect(&bench.document, &Document::replaced, &listener_, [this] { measure_ = {}; });
    }

    bool followsSurfaces() const override { return true; }

    Overlay hover(const Pointer& pointer) const override {
        Overlay overlay = measure_;
        overlay.shapes = {uprightCylinder(endAt(pointer), pointer.tolerance() / 2, 0)};
        return overlay;
    }

    void press(const Pointer& pointer) override { from_ = endAt(pointer); }

    Overlay drag(const Pointer& pointer) override {
        const Vec3 to = endAt(pointer);
        const Vec2 run = onFloor(to - from_);
        measure_ = {};
        if (to == from_) return {};
        const Vec3 across = atHeight(run == Vec2{} ? Vec2{1, 0} : rightOf(normalized(run)), 0) * pointer.tolerance();
        measure_.lines = {{from_, to}, {from_ - across * 2, from_ + across * 2}, {to - across * 2, to + across * 2}};
        // A tick for each cell's length, while there is room for them.
        const double ticks = distance(from_, to) / maze().cell;
        for (int tick = 1; tick < ticks && maze().cell > 2 * pointer.tolerance() && tick < kMaxMazeSide; ++tick) {
            const Vec3 at = mix(from_, to, tick / ticks);
            measure_.lines.emplace_back(at - across, at + across);
        }
        QStringList parts{tr("%1 m").arg(roundedText(distance(from_, to)))};
        if (run != Vec2{}) parts.front() += tr(" at %1°").arg(qRound(headingOf(run)) % 360);
        if (run.x != 0 && run.z != 0) parts << sizeText({std::abs(run.x), std::abs(run.z)});
        if (const QString rise = roundedText(std::abs(to.y - from_.y)); rise != u"0")
            parts << (to.y > from_.y ? tr("%1 m up") : tr("%1 m down")).arg(rise);
        measure_.caption = parts.join(", ");
        return measure_;
    }

    QString release(const Pointer& /*pointer*/) override { return {}; }

private:
    /// On the middle of a thing under the pointer on the plan, or else on the grid.
    Vec3 endAt(const Pointer& pointer) const {
        const Vec2 inRange = Area{}.grown(Field::kLimit).nearest(pointer.at);
        Vec2 place = snapped(maze(), inRange, bench().snapStep(pointer.free));
        if (const std::optional<Subject> thing = pointer.free ? std::nullopt : pointer.front()) {
            const Vec2 middle = placeOf(level(), *thing).value_or(place);
            if (distance(middle, pointer.at) <= 2 * pointer.tolerance()) place = middle;
        }
        // The 3D view points a hair into what it hits, which must not show as a rise.
        const double step = std::min(bench().snapStep(pointer.free), maze().rise);
        const double ground = groundAt(maze(), pointer.at, pointer.storey);
        return atHeight(place, ground + std::round((pointer.height - ground) / step) * step);
    }

    QObject listener_;
    Vec3 from_;
    Overlay measure_;
};

}  // namespace

std::unique_ptr<Tool> makeRulerTool(Workbench& bench) { return std::make_unique<RulerTool>(bench); }

}  // namespace mazewright
