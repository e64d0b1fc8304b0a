#pragma once

#include "editor/tools/stamp.h"
#include "editor/tools/tool.h"

namespace mazewright {

/// The tools, of which one is in hand. The plan and the 3D view both send their pointer here.
class Toolbox : public QObject {
    Q_OBJECT

public:
    /// A switch that changes what one tool does. It is kept in the settings.
    struct Option {
        QString id;
        QString name;   ///< As a command.
        QString label;  ///< Beside the tool's hint.
        QString help;
        bool Workbench::*isOn;
        std::string Workbench::*material = nullptr;  ///< For an option that has one. Empty stands for the brush's.
    };

    struct Entry {
        QString id;  ///< Also the name of its icon.
        QString name;
        QString key;
        QString hint;  ///< What it will do, for the status line.
        std::unique_ptr<Tool> tool;
        bool endsGroup = false;
        std::vector<Option> options = {};
    };

    explicit Toolbox(Document& document);

    const std::vector<Entry>& entries() const { return entries_; }
    const Entry& current() const { return *current_; }
    void choose(const QString& id);
    /// What the tool in hand draws with.
    const Brush& brush() const { return brush_; }
    void setBrush(const Brush& brush);
    /// Draws with the look of what is under the pointer from now on, and takes a tool that can.
    void takeLook(const Pointer& pointer);
    void setOption(const Option& option, bool on);
    void setMaterial(const Option& option, const QString& material);
    Workbench& bench() { return bench_; }
    Stamp& stamp() { return stamp_; }
    /// Lets the preview follow Shift and Ctrl while the mouse rests.
    void takeModifiersFrom(QObject& window) { window.installEventFilter(this); }

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void leave();
    /// Whether the wheel went to the floor under the pointer. If not, it is the view's.
    bool scroll(const Pointer& pointer, const QWheelEvent& wheel);
    std::optional<Cell> cellUnderPointer() const;
    /// The selected floors, or else the one under the pointer.
    std::vector<Cell> floorsInUse() const;
    /// Pulls those up, or below 0 pushes them down.
    void raise(int rises);
    /// Takes back the gesture in progress. False if there is none.
    bool cancel();
    /// One click with a tool, which need not be the one in hand.
    void clickWith(Tool& tool, const Pointer& pointer);
    /// Has the view that the pointer is over send it again, with what lies under it now.
    void renewPointer(Qt::KeyboardModifiers modifiers = {});

    bool isDragging() const { return dragging_; }
    const Overlay& overlay() const { return overlay_; }
    /// The pointer as it last moved, while it is over a view.
    const std::optional<Pointer>& pointer() const { return pointer_; }
    std::optional<Vec2> place() const { return pointer_ ? std::optional(pointer_->at) : std::nullopt; }

signals:
    void chosen();
    void brushChanged();
    void optionsChanged();
    void overlayChanged();
    void pointerMoved();
    /// For the views: see renewPointer().
    void pointerAsked(const mazewright::Pointer& last, Qt::KeyboardModifiers modifiers);
    /// From the views, on a right click.
    void menuAsked(const mazewright::Pointer& pointer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(const QString& id, const QString& name, const char* key, std::unique_ptr<Tool> tool, const QString& hint);
    void addToolsForCells();
    void addToolsForThings();
    void followEdit(const Patch& patch);
    void followBrush();
    void followStorey(const Pointer& pointer);
    void show(Overlay overlay);
    /// Takes down the preview until the pointer moves, so that it does not hide what was just done.
    void rest(const QString& caption = {});

    Workbench bench_;
    Stamp stamp_{bench_.document};
    std::vector<Entry> entries_;
    const Entry* current_ = nullptr;
    const Entry* before_ = nullptr;
    Brush brush_;
    Selection selectedBefore_;
    Overlay overlay_;
    std::optional<Pointer> pointer_;
    std::optional<QPoint> wheeledAt_;  ///< Until the pointer moves on, the wheel stays with the same floors.
    int wheel_ = 0;                    ///< Eighths of a degree that have not yet made a rise.
    bool dragging_ = false;
    bool edited_ = false;  ///< By the gesture in progress.
    bool resting_ = false;
};

}  // namespace mazewright
