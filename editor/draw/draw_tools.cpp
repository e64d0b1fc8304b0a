#include "editor/draw/draw_tools.h"

#include "core/base/ink.h"
#include "editor/tools/handles.h"

namespace mazewright {
namespace {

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

}  // namespace

void addToolMarks(DrawList& draws, const Document& document, const Toolbox& toolbox, const Sight& sight) {
    const Level& level = document.level();
    const double margin = level.maze.cell / 50;
    std::vector<Solid> selected = outlinesOf(level, document.selection().subjects);
    if (const auto& region = document.selection().region) {
        selected.push_back(outlineOf(level.maze, *region));
        draws.fill(padded(selected.back(), margin), {ink::kSelection, 0.25, Finish::Glow});
        selected.back().top += level.maze.wallHeight;
    }
    for (const Solid& outline : selected)
        draws.wire(padded(outline, margin), {ink::kSelection, 0.95, Finish::Glow, true});

    const Overlay& overlay = toolbox.overlay();
    const std::uint32_t rgb = overlay.erasing ? ink::kTarget : ink::kPlayer;
    for (const Solid& shape : overlay.shapes) {
        draws.fill(padded(shape, margin), {rgb, 0.35, Finish::Glow});
        if (!overlay.isPatchwork()) draws.wire(padded(shape, margin), {rgb, 0.9, Finish::Glow, true});
    }
    if (!toolbox.current().tool->showsHandles()) return;
    for (const Handle& handle : handlesOf(document, sight)) addHandle(draws, handle, sight);
}

}  // namespace mazewright
