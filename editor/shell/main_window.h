#pragma once

#include <QMainWindow>

#include "editor/shell/safeguards.h"
#include "editor/shell/window_layout.h"

class QDockWidget;

namespace mazewright {

/// The editor: a workspace with its menus, bars and panels.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Shows the window on a file, or without one on the first sample.
    void start(const QString& path = {});

    Workspace& workspace() { return *workspace_; }
    Actions& commands() { return *actions_; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addViews();
    void addMenus(QMenuBar& bar);
    void addTopBar(QMenuBar& menus);
    void addToolStrip();
    void addPanels(QMenu& menu);
    QDockWidget* addTuning(QMenu& menu);
    QDockWidget* addPanel(QMenu& menu, const ActionSpec& spec, QWidget* panel);
    void showTitle();
    QString firstHint() const;
    void showFirstHint();
    void keepFirstHintFromPlay();

    // In this order, so that each goes before what it refers to.
    std::unique_ptr<Workspace> workspace_;
    std::unique_ptr<Actions> actions_;
    std::unique_ptr<WindowLayout> layout_;
    std::unique_ptr<FileCommands> files_;
    std::unique_ptr<Safeguards> safeguards_;
    QMenu* viewMenu_ = nullptr;
    QMenu* playMenu_ = nullptr;
    bool owesFirstHint_ = false;  ///< It has made way for a play-test.
};

}  // namespace mazewright
