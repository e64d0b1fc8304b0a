#include <QMenu>

#include "core/level/cells.h"
#include "editor/shell/clipboard.h"
#include "editor/shell/menus.h"
#include "editor/shell/reuse_commands.h"

namespace mazewright {
namespace {

class EditCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(EditCommands)

public:
    EditCommands(Workspace& workspace, Actions& actions, QMenu& menu)
        : QObject(&actions), workspace_(workspace), document_(workspace.document), actions_(actions) {
        addHistory(menu);
        menu.addSeparator();
        addForSelection(menu, {"edit.cut", tr("Cu&t"), "Ctrl+X"}, [this] {
            if (clipboard_.copy()) remove(tr("Cut"));
        });
        addForSelection(menu, {"edit.copy", tr("&Copy"), "Ctrl+C"}, [this] { clipboard_.copy(); });
        actions.add(&menu, {"edit.paste", tr("&Paste"), "Ctrl+V"}, [this] { clipboard_.paste(); });
        addForSelection(menu, {"edit.duplicate", tr("Dup&licate"), "Ctrl+D"}, [this] { duplicate(); });
        addForSelection(menu, {"edit.delete", tr("&Delete"), "Del; Backspace"}, [this] { remove(tr("Delete")); });
        menu.addSeparator();
        actions.add(&menu, {"edit.select-all", tr("Select &All"), "Ctrl+A"}, [this] { selectAll(); });
        actions.add(&menu, {"edit.deselect", tr("Select &Nothing"), "Ctrl+Shift+A"}, [this] { document_.select({}); });
        addEscape();
        menu.addSeparator();
        addTransforms(menu);
        addReuseCommands(workspace, actions, *menu.addMenu(tr("Groups and Pre&fabs")));
        menu.addSeparator();
        addForSelection(menu, {"edit.hide", tr("&Hide"), "H", "hidden", Keys::Editing},
                        [this] { document_.setHidden(subjects(), true); });
        addForSelection(menu, {"edit.lock", tr("Loc&k"), "Ctrl+L", "locked"},
                        [this] { document_.setLocked(subjects(), true); });
        actions.add(&menu, {"edit.show-all", tr("&Show and Unlock All"), "Shift+H", {}, Keys::Editing}, [this] {
            document_.setHidden(selectionOfAll(level()).subjects, false);
            document_.setLocked(selectionOfAll(level()).subjects, false);
        });
    }

private:
    const Level& level() const { return document_.level(); }
    std::vector<Subject> subjects() const { return document_.selection().subjects; }
    CarriedCells cells() const { return carriedCells(level(), document_.selection()); }
    Workbench& bench() { return workspace_.toolbox.bench(); }

    /// The current storey, and a second time the whole level.
    void selectAll() {
        const Selection before = document_.selection();
        if (level().maze.storeyCount() > 1)
            document_.select(selectionOfCells(level(), allCellsOf(level().maze, document_.storey())));
        if (document_.selection() == before) document_.select(selectionOfAll(level()));
    }

    void addHistory(QMenu& menu) {
        QUndoStack& history = document_.history();
        QAction* undo =
            actions_.add(&menu, {"edit.undo", tr("&Undo"), "Ctrl+Z", "undo"}, [&history] { history.undo(); });
        QAction* redo = actions_.add(&menu, {"edit.redo", tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo"},
                                     [&history] { history.redo(); });
        const auto follow = [undo, redo, &history] {
            undo->setEnabled(history.canUndo());
            redo->setEnabled(history.canRedo());
            undo->setText(tr("&Undo %1").arg(history.undoText()).trimmed());
            redo->setText(tr("&Redo %1").arg(history.redoText()).trimmed());
        };
        connect(&history, &QUndoStack::indexChanged, this, follow);
        connect(&workspace_.play, &PlayMode::stateChanged, this, follow, Qt::QueuedConnection);
        follow();
    }

    /// Escape takes back a drag, or else drops the selection, or else the tool.
    void addEscape() {
        QAction* escape = actions_.add(nullptr, {"edit.escape", tr("Cancel"), "Esc", {}, Keys::Editing}, [] {});
        escape->disconnect(&actions_);  // Other actions end a drag first; this one must know whether there was one.
        connect(escape, &QAction::triggered, this, [this] {
            if (workspace_.toolbox.cancel()) return;
            if (!workspace_.isAncestorOf(workspace_.window()->focusWidget())) return workspace_.plan.setFocus();
            document_.selection() == Selection{} ? workspace_.toolbox.choose("select") : document_.select({});
        });
    }

    void addForSelection(QMenu& menu, const ActionSpec& spec, const std::function<void()>& act) {
        QAction* action = actions_.add(&menu, spec, act);
        action->setEnabled(false);
        connect(&document_, &Document::selectionChanged, action,
                [this, action] { action->setEnabled(!document_.selection().empty()); });
    }

    /// It turns the stamp while that is in hand, and else the selection.
    void addTurn(QMenu& menu, const ActionSpec& spec, double degrees, bool mirrored) {
        const auto stamps = [this] { return workspace_.toolbox.current().id == u"stamp"; };
        QAction* action = actions_.add(&menu, spec, [this, stamps, degrees, mirrored] {
            if (stamps()) return workspace_.toolbox.stamp().turn(degrees, mirrored);
            apply(turnSelection(level(), document_.selection(), degrees, mirrored),
                  mirrored ? tr("Mirror") : tr("Rotate"));
        });
        const auto follow = [this, action, stamps] { action->setEnabled(stamps() || !document_.selection().empty()); };
        connect(&document_, &Document::selectionChanged, action, follow);
        connect(&workspace_.toolbox, &Toolbox::chosen, action, follow);
        follow();
    }

    void addTransforms(QMenu& menu) {
        addTurn(menu, {"edit.rotate-right", tr("R&otate Clockwise"), "Ctrl+R"}, 90, false);
        addTurn(menu, {"edit.rotate-left", tr("Rotate Anticlock&wise"), "Ctrl+Shift+R"}, -90, false);
        addTurn(menu, {"edit.mirror-across", tr("&Mirror East–West"), "Ctrl+M"}, 0, true);
        addTurn(menu, {"edit.mirror-along", tr("M&irror North–South"), "Ctrl+Shift+M"}, 180, true);
        QMenu& nudges = *menu.addMenu(tr("Nud&ge"));
        for (const auto& [id, name, key, way] : {std::tuple{"north", tr("North"), "Up", Vec2{0, -1}},
                                                 {"south", tr("South"), "Down", {0, 1}},
                                                 {"west", tr("West"), "Left", {-1, 0}},
                                                 {"east", tr("East"), "Right", {1, 0}}}) {
            addForSelection(
                nudges, {QString("nudge.") + id, tr("Nudge %1").arg(name), key, {}, Keys::InViews},
                [this, step = way] { nudge(step * (cells().empty() ? bench().snapStep() : level().maze.cell)); });
            const QString byCell = tr("Move One Cell %1").arg(name);
            addForSelection(nudges, {QString("nudge.cell-") + id, byCell, QString("Shift+") + key, {}, Keys::InViews},
                            [this, step = way] { nudge(step * level().maze.cell); });
        }
    }

    void apply(const SelectionEdit& edit, const QString& label, bool merging = false) {
        document_.apply(edit.patch, label, merging);
        document_.select(edit.selection);
    }

    void nudge(Vec2 offset) { apply(moveSelection(level(), document_.selection(), offset), tr("Nudge"), true); }
    void remove(const QString& label) { document_.apply(deleteSelection(level(), document_.selection()), label); }

    /// A copy of an area goes beside it, where there is room.
    void duplicate() {
        Vec2 offset = Vec2{1, 1} * (level().maze.cell / 2);
        if (const CarriedCells carried = cells(); !carried.empty()) {
            const Area area = areaOf(level().maze, carried.frame);
            const Vec2 size = area.size();
            offset = offset * 2;
            for (const Vec2 way : {Vec2{0, -size.z}, Vec2{-size.x, 0}, Vec2{0, size.z}, Vec2{size.x, 0}}) {
                const Area room = level().maze.area().grown(level().maze.cell / 2);
                if (room.contains(area.min + way) && room.contains(area.max + way)) offset = way;
            }
        }
        apply(duplicateSelection(level(), document_.selection(), offset, bench().random), tr("Duplicate"));
    }

    Workspace& workspace_;
    Document& document_;
    Actions& actions_;
    Clipboard clipboard_{workspace_};
};

}  // namespace

void addEditCommands(Workspace& workspace, Actions& actions, QMenu& menu) {
    new EditCommands(workspace, actions, menu);
}

}  // namespace mazewright
