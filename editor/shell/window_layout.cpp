#include "editor/shell/window_layout.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

#include "editor/widgets/screen_fit.h"

namespace mazewright {
namespace {

constexpr auto kWholeWindowSetting = "play/whole-window";

bool playsInWholeWindow() { return QSettings().value(kWholeWindowSetting, true).toBool(); }

}  // namespace

WindowLayout::WindowLayout(QMainWindow& window, Workspace& workspace)
    : window_(window), workspace_(workspace), lastFocused_(&workspace.plan) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (now == &workspace_.plan || now == &workspace_.viewport) lastFocused_ = now;
    });
    connect(&workspace.play, &PlayMode::stateChanged, this, &WindowLayout::followPlay);
}

void WindowLayout::addCommands(Actions& actions, QMenu& menu) {
    const QString help = tr("The play-test, or else the view under the pointer. Once more brings everything back.");
    const ActionSpec wholeSpec{"view.whole-window", tr("Give a View the &Whole Window"), "F4", {}, Keys::Always, help};
    QAction* whole = actions.addSwitch(&menu, wholeSpec, false, [this](bool on) { toggleWholeWindow(on); });
    connect(this, &WindowLayout::changed, whole, [this, whole] { whole->setChecked(only_ != nullptr); });
    const auto addOnly = [&](const ActionSpec& spec, QWidget* view) {
        QAction* only = actions.addSwitch(&menu, spec, false, [this, view](bool on) { choose(on ? view : nullptr); });
        connect(this, &WindowLayout::changed, only, [this, only, view] { only->setChecked(only_ == view); });
    };
    addOnly({"view.only-plan", tr("Only the Pl&an")}, &workspace_.plan);
    addOnly({"view.only-3d", tr("Only the 3D &View")}, &workspace_.viewport);
    connect(actions["view.switch"], &QAction::triggered, this, [this] {
        if (only_ != nullptr)
            choose(only_ == &workspace_.plan ? static_cast<QWidget*>(&workspace_.viewport) : &workspace_.plan);
    });
}

void WindowLayout::addPlaySwitch(Actions& actions, QMenu& menu) {
    const QString help = tr("When off, a play-test starts beside the plan and the panels.");
    actions.addSwitch(&menu, {"play.whole-window", tr("Pla&y in the Whole Window"), {}, {}, Keys::Always, help},
                      playsInWholeWindow(), [](bool on) { QSettings().setValue(kWholeWindowSetting, on); });
}

void WindowLayout::toggleWholeWindow(bool on) {
    if (!chosenBeforePlay_) return choose(on ? viewInUse() : nullptr);
    choose(on ? &workspace_.viewport : nullptr);
    on ? workspace_.play.capturePointer() : workspace_.play.releaseInput();
}

QList<QDockWidget*> WindowLayout::docks() const {
    return window_.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
}

void WindowLayout::restorePanels(const QByteArray& stored) {
    if (stored.isEmpty()) return;
    // Qt would give a panel that is newer than the stored layout room of its own, and so squeeze the others.
    std::vector<std::pair<QDockWidget*, QDockWidget*>> newTabs;
    for (QDockWidget* dock : docks()) {
        QByteArray name;
        QDataStream stream(&name, QIODevice::WriteOnly);
        stream << dock->objectName();
        QDockWidget* neighbour = window_.tabifiedDockWidgets(dock).value(0);
        if (neighbour != nullptr && !stored.contains(name)) newTabs.emplace_back(neighbour, dock);
    }
    for (const auto& tab : newTabs) window_.removeDockWidget(tab.second);
    window_.restoreState(stored);
    for (const auto& [neighbour, dock] : newTabs) {
        window_.tabifyDockWidget(neighbour, dock);
        dock->setHidden(neighbour->isHidden() || neighbour->isFloating());
        neighbour->raise();
    }
}

void WindowLayout::showAsStored() {
    const QSettings settings;
    firstPanels_ = window_.saveState();
    workspace_.restoreState(settings.value("window/views").toByteArray());
    keepOnScreen(window_);
    window_.show();
    // A floating panel must appear after its window, or it stays behind it. Qt would also show it before it has
    // its place, and a window manager may then keep it in the corner.
    for (QDockWidget* dock : docks()) dock->setAttribute(Qt::WA_DontShowOnScreen);
    restorePanels(settings.value("window/panels").toByteArray());
    for (QDockWidget* dock : docks()) {
        const bool floats = dock->isFloating() && dock->isVisible();
        if (floats) dock->hide();
        dock->setAttribute(Qt::WA_DontShowOnScreen, false);
        dock->setAttribute(Qt::WA_ShowWithoutActivating);
        dock->installEventFilter(this);
        if (dock->isFloating()) keepOnScreen(*dock);
        if (floats) dock->show();
    }
}

void WindowLayout::store() const {
    QSettings settings;
    settings.setValue("window/panels", only_ != nullptr ? panels_ : window_.saveState());
    settings.setValue("window/views", only_ != nullptr ? views_ : workspace_.saveState());
}

void WindowLayout::resetPanels() {
    choose(nullptr);
    window_.restoreState(firstPanels_);
}

void WindowLayout::showPanel(QDockWidget& dock) {
    choose(nullptr);
    dock.show();
    dock.raise();
    dock.activateWindow();
    dock.widget()->setFocus();
}

void WindowLayout::showBesidePlay(QDockWidget& dock, bool shown) {
    constexpr int kWidth = 330;  // Pixels.
    if (only_ != nullptr || shown) dock.setVisible(shown);
    if (shown) dock.raise();
    if (shown && only_ != nullptr)
        window_.resizeDocks({&dock}, {std::min(kWidth, window_.width() / 3)}, Qt::Horizontal);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void WindowLayout::showOnly(QWidget* view) {
    if (view == nullptr && only_ == nullptr) return;
    if (std::exchange(only_, view) == nullptr) {
        panels_ = window_.saveState();
        views_ = workspace_.saveState();
    }
    for (QToolBar* bar : window_.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) bar->setHidden(isGivenToPlay());
    window_.statusBar()->setHidden(isGivenToPlay());
    workspace_.play.setFillsWindow(only_ == &workspace_.viewport);
    if (view != nullptr) {
        view->show();
        view->setFocus();  // Before the others go, which would pass the focus on at random.
        window_.activateWindow();
        for (QDockWidget* dock : docks()) dock->hide();
    }
    for (QWidget* each : std::initializer_list<QWidget*>{&workspace_.plan, &workspace_.viewport})
        each->setVisible(view == nullptr || view == each);
    if (view == nullptr) {
        window_.restoreState(panels_);
        workspace_.restoreState(views_);
    }
    emit changed();
    // A play-test that is starting takes the pointer to the view's middle.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

QWidget* WindowLayout::viewInUse() const {
    if (workspace_.play.holdsPointer() || workspace_.viewport.isUnderPointer()) return &workspace_.viewport;
    return workspace_.plan.underMouse() ? &workspace_.plan : lastFocused_;
}

void WindowLayout::followPlay() {
    const bool playing = workspace_.play.session() != nullptr;
    if (playing == std::exchange(playing_, playing)) return;
    // A replay stays beside the plan, which shows where it goes.
    const bool takesWindow = playing && !workspace_.play.isWatching() && playsInWholeWindow();
    if (takesWindow) chosenBeforePlay_ = chosen_;
    if (!playing) chosen_ = std::exchange(chosenBeforePlay_, std::nullopt).value_or(chosen_);
    if (!playing || takesWindow || only_ != nullptr) showOnly(playing ? &workspace_.viewport : chosen_);
}

bool WindowLayout::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter) return false;
    // In a list, the arrows should go on from where they are.
    if (qobject_cast<QAbstractItemView*>(QApplication::focusWidget()) != nullptr) return false;
    (playing_ ? &workspace_.viewport : lastFocused_)->setFocus();
    window_.activateWindow();
    return true;
}

}  // namespace mazewright
