#include "editor/draw/draw_tools.h"

#include "core/base/ink.h"
#include "core/edit/floors.h"
#include "editor/draw/draw_fittings.h"
#include "editor/tools/group_picking.h"
#include "editor/tools/handles.h"

namespace mazewright {
namespace {

constexpr int kMostShownFloors = 128 * 128;  // A larger selection shows as one plate.

Solid padded(Solid shape, double margin) {
    shape.halfSize = shape.halfSize + Vec2{margin, margin};
    shape.top += margin;
    return shape;
}

void addHandle(DrawList& draws, const Handle& handle, const Sight& sight) {
    const Paint paint{handle.isUpright() ? 0xffffffU : ink::kSelection, 1, Finish::Glow, true};
    const double radius = (kHandlePixels + 1) * sight.pixelAt(handle.at);
    draws.line(handle.stem, handle.at, paint);
    if (handle.isUpright())
        return draws.rod(handle.at - kUp * radius, handle.at + kUp * radius, radius, paint, Shape::Cone);
    draws.ball(handle.at, radius, paint);
}

/// Only those that bear on the selection, since frames that show through walls would crowd the view.
void addGroupMarks(DrawList& draws, const Document& document, double margin) {
    for (const GroupMark& mark : groupMarksOf(document)) {
        if (mark.role == GroupMark::Role::Plain || !draws.shows(mark.group->storey)) continue;
        const double opacity = mark.role == GroupMark::Role::Sibling ? 0.45 : 0.95;
        draws.wire(padded(frameOf(document.groups(), *mark.group), margin), {mark.ink, opacity, Finish::Glow, true});
    }
}

}  // namespace

void addToolMarks(DrawList& draws, const Document& document, const Toolbox& toolbox, const Sight& sight) {
    const Level& level = document.level();
    const double margin = level.maze.cell / 50;
    const Selection& selection = document.selection();
    std::vector<Subject> things = selection.subjects;
    std::erase_if(things, [](const Subject& subject) { return subject.part == partOf<Group>(); });
    std::vector<Solid> selected = outlinesOf(level, things);
    addGroupMarks(draws, document, margin);
    std::vector<Solid> floors = floorShapesOf(level.maze, floorsOf(level.maze, {.floors = selection.floors}));
    for (const CellRange& region : regionsOf(level.maze, selection)) {
        if (!draws.shows(region.first.storey)) continue;
        Solid outline = outlineOf(level.maze, region);
        const bool isPlain =
            level.maze.isLevel(region.first.storey) || columnsOf(region) * rowsOf(region) > kMostShownFloors;
        for (const Solid& run : isPlain ? std::vector{outline} : floorShapesOf(level.maze, cellsOf(region))) {
            floors.push_back(run);
            outline.bottom = std::min(outline.bottom, run.bottom);
            outline.top = std::max(outline.top, run.top + level.maze.wallHeight);
        }
        selected.push_back(outline);
    }
    for (Solid floor : floors) {
        floor.top += margin;
        draws.fill(floor, {ink::kSelection, 0.25, Finish::Glow});
    }
    std::erase_if(selected, [&](const Solid& outline) {
        return !draws.shows(atHeight(outline.centre, mix(outline.bottom, outline.top, 0.4)));
    });
    for (const Solid& outline : selected)
        draws.wire(padded(outline, margin), {ink::kSelection, 0.95, Finish::Glow, true});

    for (const Arrow& arrow : arrowsOf(level, withMembers(level, selection.subjects))) addArrow(draws, arrow, 0.95);

    const Overlay& overlay = toolbox.overlay();
    const std::uint32_t rgb = overlay.erasing ? ink::kTarget : ink::kPlayer;
    for (const Solid& shape : overlay.shapes) {
        draws.fill(padded(shape, margin), {rgb, 0.35, Finish::Glow});
        if (!overlay.isPatchwork()) draws.wire(padded(shape, margin), {rgb, 0.9, Finish::Glow, true});
    }
    for (const auto& [from, to] : overlay.lines) draws.line(from, to, {rgb, 1, Finish::Glow, true});
    if (!toolbox.current().tool->showsHandles()) return;
    for (const Handle& handle : handlesOf(document, sight)) addHandle(draws, handle, sight);
}

}  // namespace mazewright
