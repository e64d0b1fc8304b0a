#include "editor/tools/toolbox.h"

#include <QKeyEvent>
#include <QRandomGenerator>
#include <QSettings>

#include "core/edit/floors.h"

namespace mazewright {
namespace {

QString switchKeyOf(const Toolbox::Option& option) { return "tools/" + option.id; }
QString materialKeyOf(const Toolbox::Option& option) { return switchKeyOf(option) + "-material"; }

}  // namespace

Toolbox::Toolbox(Document& document) : bench_{document, Random(QRandomGenerator::global()->generate64())} {
    addToolsForCells();
    addToolsForThings();
    current_ = before_ = &entries_.front();
    const QSettings settings;
    for (const Entry& entry : entries_) {
        for (const Option& option : entry.options) {
            bench_.*option.isOn = settings.value(switchKeyOf(option), bench_.*option.isOn).toBool();
            if (option.material != nullptr)
                bench_.*option.material = settings.value(materialKeyOf(option)).toString().toStdString();
        }
    }

    connect(&document, &Document::replaced, this, [this] {
        dragging_ = false;
        bench_.lastOnes.clear();
        bench_.brush = {};
        bench_.brushIsFresh = false;
        followBrush();
        rest();
    });
    connect(&document, &Document::changed, this, &Toolbox::followEdit);
    connect(&document, &Document::storeyChanged, this, [this] {
        bench_.storey = bench_.document.storey();
        if (pointer_) pointer_->storey = bench_.storey;
        rest();
    });
}

void Toolbox::followEdit(const Patch& patch) {
    edited_ = true;
    bench_.storey = std::min(bench_.storey, bench_.level().maze.storeyCount() - 1);
    if (dragging_) return;
    rest();
    bench_.rememberEdited(patch);
    const Settings& settings = bench_.level().settings;
    Brush& brush = bench_.brush;
    if (brush.style.material && settings.findMaterial(*brush.style.material) == nullptr) brush.style = {};
    if (settings.findSheet(brush.sheet) == nullptr) brush.sheet = Brush{}.sheet;
    followBrush();
}

void Toolbox::followBrush() {
    const Brush brush = current_->tool->brush();
    if (brush != std::exchange(brush_, brush)) emit brushChanged();
}

void Toolbox::choose(const QString& id) {
    cancel();
    for (const Entry& entry : entries_) {
        if (entry.id == id && current_ != &entry) before_ = std::exchange(current_, &entry);
    }
    followBrush();
    renewPointer();
    emit chosen();
}

void Toolbox::setBrush(const Brush& brush) {
    // A choice of sheet passes the style through, and is no choice of material.
    if (brush.style != bench_.brush.style || current_->tool->usesMaterial()) bench_.brushIsFresh = true;
    bench_.brush = brush;
    brush_ = current_->tool->brush();
    emit brushChanged();
}

void Toolbox::takeLook(const Pointer& pointer) {
    const std::optional<Look> look = lookUnder(bench_.level(), pointer);
    if (!look) return;
    const Entry& user = current_->tool->takesLooks() ? *before_ : *current_;
    if (const auto* style = std::get_if<Style>(&*look)) {
        choose(user.tool->usesMaterial() ? user.id : "paint");
        setBrush({*style, bench_.brush.sheet});
    } else {
        choose("sprite");
        setBrush({bench_.brush.style, std::get<std::string>(*look)});
    }
    rest();
}

void Toolbox::setOption(const Option& option, bool on) {
    QSettings().setValue(switchKeyOf(option), bench_.*option.isOn = on);
    renewPointer();
    emit optionsChanged();
}

void Toolbox::setMaterial(const Option& option, const QString& material) {
    bench_.*option.material = material.toStdString();
    QSettings().setValue(materialKeyOf(option), material);
    setOption(option, true);
}

void Toolbox::press(const Pointer& pointer) {
    if (std::exchange(dragging_, true)) return;
    show({});
    edited_ = false;
    bench_.refusal.clear();
    followStorey(pointer);
    selectedBefore_ = bench_.document.selection();
    current_->tool->press(pointer);
}

void Toolbox::move(const Pointer& pointer) {
    pointer_ = pointer;
    if (wheeledAt_ != pointer.onScreen) wheeledAt_.reset();
    resting_ = false;
    if (!dragging_) followStorey(pointer);
    show(dragging_ ? current_->tool->drag(pointer) : current_->tool->hover(pointer));
    emit pointerMoved();
}

void Toolbox::release(const Pointer& pointer) {
    if (!dragging_) return;
    pointer_ = pointer;
    Tool& tool = *current_->tool;
    tool.drag(pointer);
    bench_.document.commit(tool.release(pointer));
    dragging_ = false;
    followBrush();
    // After a click that did nothing, the caption says why.
    const Overlay after =
        edited_ || !bench_.refusal.isEmpty() ? Overlay{{}, false, bench_.refusal} : tool.hover(pointer);
    after.lines.empty() ? rest(after.caption) : show(after);
    if (tool.takesLooks()) takeLook(pointer);
}

void Toolbox::clickWith(Tool& tool, const Pointer& pointer) {
    cancel();
    followStorey(pointer);
    tool.press(pointer);
    tool.drag(pointer);
    bench_.document.commit(tool.release(pointer));
    followBrush();
}

void Toolbox::renewPointer(Qt::KeyboardModifiers modifiers) {
    if (pointer_ && !dragging_) emit pointerAsked(Pointer(*pointer_), modifiers);
}

bool Toolbox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (resting_ || (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)) return false;
    const auto& key = static_cast<QKeyEvent&>(*event);
    if (key.key() != Qt::Key_Shift && key.key() != Qt::Key_Control) return false;
    renewPointer(key.modifiers().setFlag(key.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier,
                                         event->type() == QEvent::KeyPress));
    return false;
}

void Toolbox::followStorey(const Pointer& pointer) {
    bench_.storey = std::min(pointer.storey, bench_.level().maze.storeyCount() - 1);
}

std::optional<Cell> Toolbox::cellUnderPointer() const {
    const Maze& maze = bench_.level().maze;
    const Cell cell =
        pointer_ ? maze.cellAt(maze.area().grown(maze.cell).nearest(pointer_->at), pointer_->storey) : Cell{-1, -1};
    return maze.contains(floorOf(cell)) ? std::optional(cell) : std::nullopt;
}

std::vector<Cell> Toolbox::floorsInUse() const {
    std::vector<Cell> cells = floorsOf(bench_.level().maze, bench_.document.selection());
    if (const std::optional<Cell> cell = cellUnderPointer(); cell && cells.empty()) cells = {*cell};
    return cells;
}

void Toolbox::raise(int rises) {
    const std::vector<Cell> cells = floorsInUse();
    if (cells.empty()) return;
    if (const std::optional<QString> caption = current_->tool->raise(cells, rises)) return rest(*caption);
    // In 3D the floor moves out from under the pointer, so the next turn of the wheel needs it held.
    if (pointer_ && !pointer_->sight.isPlan() && !holdsFloor(bench_.document.selection(), cells.front()))
        bench_.document.select({.floors = {cells.front()}});
    bench_.document.apply(raiseFloors(bench_.level(), cells, rises), tr("Change Height"), true);
    rest(floorHeightText(bench_.level().maze, cells.front()));
}

bool Toolbox::scroll(const Pointer& pointer, const QWheelEvent& wheel) {
    if (dragging_) return false;
    const bool goesOn = wheeledAt_ == pointer.onScreen;
    pointer_ = pointer;
    const std::optional<Cell> cell = cellUnderPointer();
    const bool isOverSelection = goesOn || (cell && holdsFloor(bench_.document.selection(), *cell));
    if (!pointer.free && !(current_->tool->takesWheel() && isOverSelection)) return false;
    if (!isOverSelection && !bench_.document.selection().region && bench_.document.selection().floors.size() == 1)
        bench_.document.select({});
    wheeledAt_ = pointer.onScreen;
    wheel_ += wheel.angleDelta().y();
    const int rises = wheel_ / QWheelEvent::DefaultDeltasPerStep;
    wheel_ %= QWheelEvent::DefaultDeltasPerStep;
    if (rises != 0) raise(rises);
    return true;
}

void Toolbox::leave() {
    if (dragging_) return;
    pointer_.reset();
    show({});
    emit pointerMoved();
}

bool Toolbox::cancel() {
    if (!dragging_) return false;
    bench_.document.rollBack();
    dragging_ = false;
    bench_.document.select(selectedBefore_);
    rest();
    return true;
}

void Toolbox::rest(const QString& caption) {
    resting_ = true;
    show({{}, false, caption});
}

void Toolbox::show(Overlay overlay) {
    if (overlay == overlay_) return;
    overlay_ = std::move(overlay);
    emit overlayChanged();
}

}  // namespace mazewright
