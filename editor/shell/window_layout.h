#pragma once

#include <QMainWindow>

#include "editor/shell/actions.h"
#include "editor/shell/workspace.h"

namespace mazewright {

/// How the views and panels share the window, and which view the keys go back to.
class WindowLayout : public QObject {
    Q_OBJECT

public:
    WindowLayout(QMainWindow& window, Workspace& workspace);

    void addCommands(Actions& actions, QMenu& menu);
    void addPlaySwitch(Actions& actions, QMenu& menu);
    /// Shows the window as it was last left, as far as the screen allows.
    void showAsStored();
    /// Stores the designer's own layout, also while one view has the whole window.
    void store() const;
    /// Puts the panels where they are at a first start.
    void resetPanels();
    void showPanel(QDockWidget& dock);
    /// Shows or hides one panel beside a play-test, and leaves the keys and the rest of the window as they are.
    void showBesidePlay(QDockWidget& dock, bool shown);
    bool isGivenToPlay() const { return chosenBeforePlay_ && only_ == &workspace_.viewport; }

signals:
    void changed();

protected:
    /// Return in a panel's field hands the keys back to a view.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Gives the whole window to a view, or with null brings everything back.
    void showOnly(QWidget* view);
    void choose(QWidget* view) { showOnly(chosen_ = view); }
    void toggleWholeWindow(bool on);
    QWidget* viewInUse() const;
    void followPlay();
    void restorePanels(const QByteArray& stored);
    QList<QDockWidget*> docks() const;

    QMainWindow& window_;
    Workspace& workspace_;
    QWidget* lastFocused_;
    QWidget* only_ = nullptr;
    QWidget* chosen_ = nullptr;  ///< Differs from `only_` while a play-test has taken the plan's place.
    bool playing_ = false;
    std::optional<QWidget*> chosenBeforePlay_;  ///< During a play-test that took the whole window at its start.
    QByteArray firstPanels_;
    // As they were before a view got the whole window.
    QByteArray panels_;
    QByteArray views_;
};

}  // namespace mazewright
