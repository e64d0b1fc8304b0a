#include "editor/tools/toolbox.h"

#include <QRandomGenerator>

namespace mazewright {

Toolbox::Toolbox(Document& document, QObject* parent)
    : QObject(parent), bench_{document, Random(QRandomGenerator::global()->generate64())} {
    const auto add = [&](const char* id, const QString& name, const char* key, std::unique_ptr<Tool> tool,
                         const QString& hint) {
        entries_.push_back({id, name, key, hint, std::move(tool)});
    };
    const auto placing = [&](Part part) { return makePlaceTool(bench_, part); };
    add("select", tr("Select"), "V", makeSelectTool(bench_),
        tr("Click or drag a box to select; drag to move. Shift adds. In 3D, a drag on nothing orbits."));
    add("area", tr("Select Area"), "A", makeAreaTool(bench_),
        tr("Drag to select cells with their walls and all that stands there; drag inside to move them. Shift adds."));
    entries_.back().endsGroup = true;
    add("wall", tr("Wall Pen"), "W", makeWallTool(bench_),
        tr("Drag along the grid to draw walls. Start on a wall, or hold Shift, to erase."));
    add("line", tr("Line"), "L", makeLineTool(bench_),
        tr("Drag from corner to corner for a straight wall. Shift erases."));
    add("room", tr("Room"), "R", makeRoomTool(bench_), tr("Drag over cells to wall them in. Shift clears them."));
    add("slant", tr("Slanted Wall"), "N", makeSlantTool(bench_),
        tr("Drag for a wall at any angle. Ctrl turns snapping off."));
    add("block", tr("Block Brush"), "B", makeBlockTool(bench_),
        tr("Drag over cells to fill them. Start on a block, or hold Shift, to erase."));
    add("fill", tr("Flood Fill"), "G", makeFillTool(bench_),
        tr("Click a walled area: a material from the palette gives it a floor, and plain gives blocks. Shift clears "
           "it."));
    add("eraser", tr("Eraser"), "X", makeEraserTool(bench_),
        tr("Drag over walls and blocks to remove them. Start on a thing to remove things."));
    add("paint", tr("Paint"), "C", makePaintTool(bench_),
        tr("Drag over walls, or over the floor, to give them the palette's material. Shift makes them plain."));
    add("eyedropper", tr("Eyedropper"), "I", makeEyedropperTool(bench_),
        tr("Click a wall, floor, box or sprite to draw with its look."));
    entries_.back().endsGroup = true;
    add("start", tr("Start"), "S", placing(Part::Player), tr("Click where play should start."));
    add("target", tr("Target"), "T", placing(Part::Target),
        tr("Click to place a target, or drag one to move it. Shift+click deletes one."));
    add("exit", tr("Exit"), "E", placing(Part::Exit),
        tr("Click to place an exit, or drag one to move it. Shift+click deletes one."));
    add("door", tr("Door"), "D", placing(Part::Door),
        tr("Click an edge to put a door there, then click the targets that open it."));
    add("box", tr("Box"), "O", placing(Part::Box),
        tr("Click to place a box, or drag one to move it. Shift+click deletes one."));
    add("sprite", tr("Sprite"), "U", placing(Part::Sprite),
        tr("Click to place a sprite, or drag one to move it. Shift+click deletes one."));
    entries_.back().endsGroup = true;
    add("link", tr("Link Door"), "K", makeLinkTool(bench_),
        tr("Click a door, then the targets that open it. A second click takes a link away."));
    add("patrol", tr("Patrol"), "P", makePatrolTool(bench_),
        tr("Click a target, then the places that it moves through. Shift+click removes one."));
    current_ = before_ = &entries_.front();

    connect(&document, &Document::replaced, this, [this] {
        dragging_ = false;
        setBrush({});
        show({});
    });
    connect(&document, &Document::changed, this, [this] {
        if (!dragging_) show({});
        const Settings& settings = bench_.level().settings;
        const std::optional<std::string>& material = brush().style.material;
        if ((material && !settings.findMaterial(*material)) || !settings.findSheet(brush().sheet)) setBrush({});
    });
}

void Toolbox::choose(const QString& id) {
    cancel();
    for (const Entry& entry : entries_) {
        if (entry.id == id && current_ != &entry) before_ = std::exchange(current_, &entry);
    }
    show(pointer_ ? current_->tool->hover(*pointer_) : Overlay{});
    emit chosen();
}

void Toolbox::press(const Pointer& pointer) {
    if (std::exchange(dragging_, true)) return;
    show({});
    selectedBefore_ = bench_.document.selection();
    current_->tool->press(pointer);
}

void Toolbox::move(const Pointer& pointer) {
    pointer_ = pointer;
    show(dragging_ ? current_->tool->drag(pointer) : current_->tool->hover(pointer));
    emit pointerMoved();
}

void Toolbox::release(const Pointer& pointer) {
    if (!dragging_) return;
    current_->tool->drag(pointer);
    bench_.document.commit(current_->tool->release(pointer));
    dragging_ = false;
    show({});
    if (current_->id != "eyedropper") return;
    emit brushChanged();
    choose(before_->id);
}

void Toolbox::setBrush(const Brush& brush) {
    bench_.brush = brush;
    emit brushChanged();
}

void Toolbox::leave() {
    if (dragging_) return;
    pointer_.reset();
    show({});
    emit pointerMoved();
}

bool Toolbox::cancel() {
    if (!std::exchange(dragging_, false)) return false;
    bench_.document.rollBack();
    bench_.document.select(selectedBefore_);
    show({});
    return true;
}

void Toolbox::show(Overlay overlay) {
    if (overlay == overlay_) return;
    overlay_ = std::move(overlay);
    emit overlayChanged();
}

}  // namespace mazewright
