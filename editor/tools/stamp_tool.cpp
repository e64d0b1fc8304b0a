#include "core/edit/entities.h"
#include "core/level/outline.h"
#include "core/reuse/frames.h"
#include "editor/tools/measures.h"
#include "editor/tools/reuse_tools.h"

namespace mazewright {
namespace {

/// A click puts down a linked copy of the prefab in hand, and a drag a row of them.
class StampTool : public Tool {
public:
    StampTool(Workbench& bench, const Stamp& stamp) : Tool(bench), stamp_(stamp) {}

    Overlay hover(const Pointer& pointer) const override {
        const std::shared_ptr<const Prefab> prefab = stamp_.prefab();
        if (!prefab) {
            const Cell cell = bench().nearestCell(pointer);
            return {{outlineOf(maze(), CellRange{cell, cell})},
                    true,
                    stamp_.name().empty() ? tr("There is no prefab yet. Select something, and choose Make a Prefab.")
                                          : tr("The file of this prefab is damaged.")};
        }
        const Group frame = frameAt(*prefab, pointer);
        const std::optional<std::string> objection = objectionToFrame(document().groups(), *prefab, frame);
        Overlay overlay = ghostOf(*prefab, frame);
        overlay.erasing = objection.has_value();
        overlay.caption = QString::fromStdString(objection.value_or(""));
        return overlay;
    }

    void press(const Pointer& pointer) override {
        prefab_ = stamp_.prefab();
        if (!prefab_) return;
        pressed_ = pointer.at;
        first_ = frameAt(*prefab_, pointer);
        drawn_.reset();
        drag(pointer);
    }

    Overlay drag(const Pointer& pointer) override {
        if (!prefab_) return {};
        const Vec2 pull = maze().area().nearest(pointer.at) - maze().area().nearest(pressed_);
        const Vec2 pitch = footprintOf(maze(), *prefab_, first_, std::max(bench().snapStep(), maze().cell / 8)) +
                           (pointer.alternate ? Vec2{maze().cell, maze().cell} : Vec2{});
        const Vec2 step = std::abs(pull.x) >= std::abs(pull.z) ? Vec2{std::copysign(pitch.x, pull.x), 0}
                                                               : Vec2{0, std::copysign(pitch.z, pull.z)};
        const int count = 1 + static_cast<int>(std::round(dot(pull, step) / dot(step, step)));
        const std::pair row{count, count > 1 ? step : Vec2{}};
        if (row != std::exchange(drawn_, row)) caption_ = stampRow(count, step);
        return {{}, false, caption_};
    }

    QString release(const Pointer& /*pointer*/) override { return tr("Stamp"); }

private:
    Group frameAt(const Prefab& prefab, const Pointer& pointer) const {
        Group frame = stamp_.frame();
        frame.at = pointer.at;
        frame.storey = storey();
        return frameNear(maze(), prefab, frame, bench().snapStep(pointer.free));
    }

    QString stampRow(int count, Vec2 step) {
        document().rollBack();
        std::vector<Group> frames;
        QString refusal;
        for (int index = 0; index < count; ++index) {
            Group frame = first_;
            frame.at = tidied(first_.at + step * index);
            const std::optional<std::string> objection = objectionToFrame(document().groups(), *prefab_, frame);
            if (objection) refusal = QString::fromStdString(*objection);
            if (!objection) frames.push_back(frame);
        }
        const SelectionEdit edit = stampPrefab(level(), *prefab_, frames, bench().random);
        document().preview(edit.patch);
        document().select(edit.selection);
        if (count == 1) return refusal;
        const QString row =
            tr("%1 in a row, %2 m apart").arg(edit.selection.subjects.size()).arg(roundedText(length(step)));
        return refusal.isEmpty() ? row
                                 : tr("%1. %2 left out: %3").arg(row).arg(count - std::ssize(frames)).arg(refusal);
    }

    /// The floor of its cells, its walls and blocks, and its things.
    Overlay ghostOf(const Prefab& prefab, const Group& frame) const {
        constexpr std::size_t kMostShapes = 2000;
        const Maze& own = prefab.level.maze;
        Motion motion = motionBetween(prefab.root, frame);
        motion.scale = maze().cell / own.cell;
        const double lift = groundAt(maze(), frame.at, frame.storey);
        Overlay ghost;
        const auto add = [&](Solid shape, bool isWall) {
            if (ghost.shapes.size() >= kMostShapes) return;
            shape.centre = motion.place(shape.centre);
            shape.halfSize = shape.halfSize * motion.scale;
            shape.forward = directionOf(motion.facing(headingOf(shape.forward)));
            shape.bottom += lift;
            shape.top += lift;
            ghost.shapes.push_back(shape);
            // From above, a wall is too thin to show as a faint shape.
            const Vec2 half =
                shape.halfSize.x > shape.halfSize.z ? Vec2{shape.halfSize.x, 0} : Vec2{0, shape.halfSize.z};
            if (isWall)
                ghost.lines.emplace_back(atHeight(shape.toWorld(-half), shape.top),
                                         atHeight(shape.toWorld(half), shape.top));
        };
        forEachOutline(prefab.level, 0, [&](const Subject& subject, const Solid& outline) {
            if (subject.part != Part::Player) add(outline, subject.part == partOf<Door>());
        });
        forEachSite(regionOf(own, prefab.root), [&](Site site) {
            if (own.isSolid(site)) add(solidOf(own, site), site.layer != Layer::Block);
        });
        return ghost;
    }

    const Stamp& stamp_;
    std::shared_ptr<const Prefab> prefab_;
    Vec2 pressed_;
    Group first_;
    std::optional<std::pair<int, Vec2>> drawn_;
    QString caption_;
};

}  // namespace

std::unique_ptr<Tool> makeStampTool(Workbench& bench, const Stamp& stamp) {
    return std::make_unique<StampTool>(bench, stamp);
}

}  // namespace mazewright
