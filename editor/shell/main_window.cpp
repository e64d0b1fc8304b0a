#include "editor/shell/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>
#include <QUndoView>

#include "editor/dialogs/dialogs.h"
#include "editor/document/samples.h"
#include "editor/panels/inspector.h"
#include "editor/panels/outliner.h"
#include "editor/panels/palette.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/steps_panel.h"
#include "editor/panels/timeline.h"
#include "editor/panels/tuning_panel.h"
#include "editor/panels/verdict_badge.h"
#include "editor/shell/command_dialogs.h"
#include "editor/shell/drops.h"
#include "editor/shell/menus.h"
#include "editor/shell/reuse_commands.h"
#include "editor/shell/status_line.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/screen_fit.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/tool_strip.h"

namespace mazewright {
namespace {

void letTabReach(const QToolBar& bar) {
    for (QToolButton* button : bar.findChildren<QToolButton*>()) button->setFocusPolicy(Qt::TabFocus);
}

}  // namespace

MainWindow::MainWindow() {
    applyTheme(savedTheme());
    workspace_ = std::make_unique<Workspace>();
    actions_ = std::make_unique<Actions>(*this, *workspace_);
    layout_ = std::make_unique<WindowLayout>(*this, *workspace_);
    addViews();
    setContextMenuPolicy(Qt::NoContextMenu);
    auto* menus = new QMenuBar;
    addMenus(*menus);
    takeDrops(*this, *workspace_, *files_);
    addPanels(*viewMenu_);
    addTopBar(*menus);
    addToolStrip();
    setStatusBar(new StatusLine(*workspace_));
    safeguards_ = std::make_unique<Safeguards>(*workspace_, *files_);
    connect(actions_.get(), &Actions::aboutToAct, workspace_.get(), &Workspace::settle);
    connect(layout_.get(), &WindowLayout::changed, this, &MainWindow::keepFirstHintFromPlay);
    connect(&workspace_->document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&workspace_->document.history(), &QUndoStack::indexChanged, this, &MainWindow::showTitle);

    const QSize roomy(1500, 900);
    resize(fittingSize(*this, roomy));
    if (size() != roomy) setWindowState(Qt::WindowMaximized);
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
}

// The panels refer to the workspace, so they go first.
MainWindow::~MainWindow() {
    workspace_->play.stop();
    layout_.reset();
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete menuWidget();
    delete statusBar();
}

void MainWindow::start(const QString& path) {
    files_->openSample(kFirstSample);
    layout_->showAsStored();
    workspace_->plan.setFocus();
    if (!path.isEmpty()) files_->open(path);
    if (!QSettings().value("hint-dismissed").toBool()) showFirstHint();
    safeguards_->offerRecovery();
}

void MainWindow::addViews() {
    auto* centre = new QWidget;
    auto* shelf = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(workspace_.get(), 1);
    column->addWidget(shelf);
    workspace_->notices.setShelf(*shelf);
    setCentralWidget(centre);
}

void MainWindow::addMenus(QMenuBar& bar) {
    Workspace& workspace = *workspace_;
    Actions& actions = *actions_;
    files_ = std::make_unique<FileCommands>(workspace, actions, *bar.addMenu(tr("&File")));
    addEditCommands(workspace, actions, *bar.addMenu(tr("&Edit")));
    addToolCommands(workspace, actions, *bar.addMenu(tr("&Tools")));

    QMenu* level = bar.addMenu(tr("&Level"));
    actions.add(level, {"level.generate", tr("&Generate…"), "Ctrl+G", "generate"},
                [this] { askToGenerate(this, workspace_->document); });
    actions.add(level, {"level.resize", tr("&Resize…"), "Ctrl+Shift+G"},
                [this] { askToResize(this, workspace_->document); });
    addHeightCommands(workspace, actions, *level);
    addModelCommands(workspace, actions, *level, *files_);
    actions.add(level, {"level.bake", tr("&Bake a Sprite Sheet…"), {}, "sprite"}, [this] {
        const std::optional<std::string> sheet = askToBake(this, workspace_->document, files_->folder());
        if (!sheet) return;
        workspace_->toolbox.choose("sprite");
        workspace_->toolbox.setBrush({workspace_->toolbox.brush().style, *sheet});
    });

    viewMenu_ = bar.addMenu(tr("&View"));
    addViewCommands(workspace, actions, *viewMenu_);
    viewMenu_->addSeparator();
    layout_->addCommands(actions, *viewMenu_);
    playMenu_ = bar.addMenu(tr("&Play"));
    addPlayCommands(workspace, actions, *playMenu_);
    layout_->addPlaySwitch(actions, *playMenu_);
    playMenu_->addSeparator();
    addRunCommands(workspace, actions, *playMenu_, *files_);

    QMenu* help = bar.addMenu(tr("&Help"));
    actions.add(help, {"help.commands", tr("&Find a Command…"), "Ctrl+Shift+P"},
                [this] { searchCommands(this, *actions_); });
    actions.add(help, {"help.shortcuts", tr("&Keyboard Shortcuts…")},
                [this] { editShortcuts(this, *actions_, workspace_->play.settings().keys()); });
    actions.add(help, {"help.hint", tr("&How to Draw and Play"), "F1", {}, Keys::Editing}, [this] { showFirstHint(); });
    actions.add(help, {"help.about", tr("&About Mazewright")}, [this] {
        QMessageBox::about(
            this, tr("About Mazewright"),
            tr("Mazewright %1\nA level editor for 3D mazes and shooting levels.\n\nBuilt with Qt, Bullet and yaml-cpp.")
                .arg(QCoreApplication::applicationVersion()));
    });
}

/// The menus share one row with the play controls, which leaves more of the window to the views.
void MainWindow::addTopBar(QMenuBar& menus) {
    const auto barOf = [&](std::initializer_list<const char*> ids) {
        auto* bar = new QToolBar;
        bar->setIconSize({18, 18});
        for (const char* id : ids) bar->addAction((*actions_)[id]);
        letTabReach(*bar);
        return bar;
    };
    auto* verdict = new VerdictBadge(workspace_->checks);
    connect(verdict, &QToolButton::clicked, (*actions_)["panel.problems"], &QAction::trigger);
    verdict->setFocusPolicy(Qt::TabFocus);
    auto* play = new QToolButton;
    play->setDefaultAction((*actions_)["play.start"]);
    play->setFocusPolicy(Qt::TabFocus);
    play->setObjectName("primary");
    play->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    play->setMinimumWidth(74);

    auto* top = new QFrame;
    top->setObjectName("topBar");
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins(4, 1, 4, 1);
    row->setSpacing(0);
    menus.setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    row->addWidget(&menus);
    // In a narrow window the tool bars fold up, and the verdict and Play stay.
    row->addWidget(
        barOf({"file.new", "file.open", "file.save", "edit.undo", "edit.redo", "level.generate", "view.fit"}));
    row->addWidget(verdict);
    row->addWidget(new Timeline(workspace_->play, workspace_->lostRun), 1);
    row->addWidget(barOf({"play.restart", "play.pause", "play.step", "play.slow"}));
    row->addWidget(play);
    setMenuWidget(top);
}

void MainWindow::addToolStrip() {
    auto* strip = new ToolStrip(tr("Tools"));
    strip->setObjectName("tools");
    for (const Toolbox::Entry& tool : workspace_->toolbox.entries()) {
        strip->addTool((*actions_)["tool." + tool.id], tool.endsGroup);
    }
    letTabReach(*strip);
    addToolBar(Qt::LeftToolBarArea, strip);
}

QDockWidget* MainWindow::addPanel(QMenu& menu, const ActionSpec& spec, QWidget* panel) {
    auto* dock = new QDockWidget(QString(spec.text).remove('&'));
    dock->setObjectName(spec.id);
    dock->setWidget(panel);
    addDockWidget(Qt::RightDockWidgetArea, dock);
    actions_->add(&menu, spec, [this, dock] { layout_->showPanel(*dock); });
    return dock;
}

void MainWindow::addPanels(QMenu& menu) {
    Document& document = workspace_->document;
    auto* inspector = new Inspector(document);
    auto* palette = new Palette(document, workspace_->toolbox);
    auto* outliner = new Outliner(document);
    auto* problems = new ProblemsPanel(document, workspace_->checks);
    auto* steps = new StepsPanel(document, workspace_->checks);
    auto* history = new QUndoView(&document.history());
    history->setEmptyLabel(tr("As opened"));
    history->setAccessibleName(tr("History"));
    inspector->setMinimumWidth(210);
    connect(palette, &Palette::editingAsked, inspector, &Inspector::showDefinition);
    connect(problems, &ProblemsPanel::chosen, workspace_.get(), &Workspace::showProblem);
    connect(problems, &ProblemsPanel::watchingAsked, (*actions_)["run.watch"], &QAction::trigger);
    connect(problems, &ProblemsPanel::trapAsked, (*actions_)["run.watch-trap"], &QAction::trigger);
    connect(problems, &ProblemsPanel::fixed, this, [this] {
        if (workspace_->play.isWatching()) workspace_->play.stop();  // It shows the level as it was.
    });
    connect(steps, &StepsPanel::framingAsked, (*actions_)["view.frame"], &QAction::trigger);
    connect(outliner, &Outliner::framingAsked, (*actions_)["view.frame"], &QAction::trigger);
    connect(outliner, &Outliner::menuAsked, this,
            [this](const Subject& thing, QPoint onScreen) { openMenuFor(*workspace_, *actions_, thing, onScreen); });

    menu.addSeparator();
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    QDockWidget* top = addPanel(menu, {"panel.inspector", tr("I&nspector"), "Ctrl+1"}, inspector);
    QDockWidget* first =
        addPanel(menu, {"panel.palette", tr("&Palette"), "Ctrl+2"}, withPrefabShelf(palette, *workspace_, *actions_));
    tabifyDockWidget(first, addPanel(menu, {"panel.outliner", tr("Ou&tliner"), "Ctrl+3"}, outliner));
    tabifyDockWidget(first, addPanel(menu, {"panel.problems", tr("Pro&blems"), "Ctrl+4"}, problems));

    QDockWidget* last = addPanel(menu, {"panel.history", tr("&History"), "Ctrl+5"}, history);
    tabifyDockWidget(first, last);
    connect(
        last, &QDockWidget::visibilityChanged, history, [history] { history->scrollTo(history->currentIndex()); },
        Qt::QueuedConnection);
    tabifyDockWidget(top, addPanel(menu, {"panel.steps", tr("Steps to Win"), "Ctrl+6"}, steps));
    tabifyDockWidget(top, addTuning(menu));
    top->raise();
    first->raise();
    resizeDocks({top, first}, {420, 290}, Qt::Vertical);
    resizeDocks({top}, {inspector->sizeHint().width()}, Qt::Horizontal);
    actions_->add(&menu, {"panel.reset", tr("Put the Panels Bac&k")}, [this] { layout_->resetPanels(); });
}

QDockWidget* MainWindow::addTuning(QMenu& menu) {
    PlayMode& play = workspace_->play;
    auto* tuning = new TuningPanel(workspace_->document, play);
    QDockWidget* dock = addPanel(menu, {"panel.tuning", tr("Tuning"), "Ctrl+7"}, tuning);
    connect(dock, &QDockWidget::visibilityChanged, tuning, &TuningPanel::setInSight);
    connect(actions_.get(), &Actions::aboutToAct, tuning, &TuningPanel::settle);
    const QString help =
        tr("Frees the mouse for the sliders of the camera, mover and weapon in use. Once more plays on.");
    QAction* tune = actions_->add(playMenu_, {"play.tune", tr("Tune While Playing"), "K", {}, Keys::Playing, help},
                                  [this, dock, tuning, &play] {
                                      const bool opens = play.holdsPointer() || !tuning->isInSight();
                                      layout_->showBesidePlay(*dock, opens);
                                      if (play.session() != nullptr) workspace_->viewport.setFocus();
                                      opens ? play.releaseInput() : play.capturePointer();
                                  });
    playMenu_->insertAction((*actions_)["play.settings"], tune);
    return dock;
}

void MainWindow::showTitle() {
    const Document& document = workspace_->document;
    setWindowTitle(tr("%1[*] — Mazewright").arg(document.displayName().replace("[*]", "[*][*]")));
    setWindowModified(document.isModified());
}

QString MainWindow::firstHint() const {
    const auto keyOf = [this](const char* id) { return actions_->keyOf(id); };
    return tr("Draw: press %1 and drag for walls, %2 for targets, %3 for an exit.\n"
              "Play: %4. %5 moves, a click fires, and %6 twice comes back.\n"
              "In 3D: right drag orbits, middle drag pans, wheel zooms.")
        .arg(keyOf("tool.wall"), keyOf("tool.target"), keyOf("tool.exit"), keyOf("play.start"),
             workspace_->play.settings().keys().movementKeys(KeyCaps()), keyOf("play.escape"));
}

void MainWindow::showFirstHint() {
    workspace_->notices.post("hint", {"info", firstHint(), {}, [] { QSettings().setValue("hint-dismissed", true); }});
}

void MainWindow::keepFirstHintFromPlay() {
    if (!layout_->isGivenToPlay()) {
        if (std::exchange(owesFirstHint_, false)) showFirstHint();
    } else if (!workspace_->notices.textOf("hint").isEmpty()) {
        owesFirstHint_ = true;
        workspace_->notices.withdraw("hint");
    }
}

/// Keys may have been rebound, or the keyboard's layout changed, while another window was active.
void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() != QEvent::ActivationChange || !isActiveWindow()) return;
    const QString shown = workspace_->notices.textOf("hint");
    if (!shown.isEmpty() && shown != firstHint()) showFirstHint();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    workspace_->play.stop();
    if (!files_->mayLeave()) return event->ignore();
    safeguards_->leave();
    QSettings().setValue("window/geometry", saveGeometry());
    layout_->store();
}

}  // namespace mazewright
