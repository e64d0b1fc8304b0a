#pragma once

#include "editor/tools/tool.h"

namespace mazewright {

/// The tools, of which one is in hand. The plan and the 3D view both send their pointer here.
class Toolbox : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString id;  ///< Also the name of its icon.
        QString name;
        QString key;
        QString hint;  ///< What it will do, for the status line.
        std::unique_ptr<Tool> tool;
        bool endsGroup = false;
    };

    explicit Toolbox(Document& document, QObject* parent = nullptr);

    const std::vector<Entry>& entries() const { return entries_; }
    const Entry& current() const { return *current_; }
    void choose(const QString& id);
    const Brush& brush() const { return bench_.brush; }
    void setBrush(const Brush& brush);
    Workbench& bench() { return bench_; }

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void leave();
    /// Takes back the gesture in progress. False if there is none.
    bool cancel();

    bool isDragging() const { return dragging_; }
    const Overlay& overlay() const { return overlay_; }
    /// Where the pointer is, while it is over a view.
    std::optional<Vec2> place() const { return pointer_ ? std::optional(pointer_->at) : std::nullopt; }

signals:
    void chosen();
    void brushChanged();
    void overlayChanged();
    void pointerMoved();

private:
    void show(Overlay overlay);

    Workbench bench_;
    std::vector<Entry> entries_;
    const Entry* current_ = nullptr;
    const Entry* before_ = nullptr;
    Selection selectedBefore_;
    Overlay overlay_;
    std::optional<Pointer> pointer_;
    bool dragging_ = false;
};

}  // namespace mazewright
