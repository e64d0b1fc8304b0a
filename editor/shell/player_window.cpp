#include "editor/shell/player_window.h"

#include <QApplication>
#include <QHBoxLayout>

#include "core/analysis/analysis.h"
#include "editor/shell/menus.h"
#include "editor/view/play_frame.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/screen_fit.h"
#include "editor/widgets/theme.h"

namespace mazewright {

PlayerWindow::PlayerWindow() {
    applyTheme(savedTheme());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(&list_);
    row->addWidget(&viewport_, 1);
    list_.hide();
    resize(fittingSize(*this, {1280, 720}));
    keepOnScreen(*this);
    addPlayControls(*this, play_, actions_, nullptr);
    actions_.add(nullptr, {"play.escape", tr("Free the Mouse, Then Stop"), "Esc"}, [this] { play_.escape(); });
    actions_.add(nullptr, {"file.quit", tr("Quit"), "Ctrl+Q"}, [this] { close(); });
    actions_.add(nullptr, {"view.full-screen", tr("Full Screen"), "F11"},
                 [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    actions_.add(nullptr, {"play.onward", tr("Next Level"), "Return; Enter", {}, Keys::Playing},
                 [this] { goOnward(); });
    connect(&play_, &PlayMode::advanced, this, &PlayerWindow::followPlay);
    connect(&play_, &PlayMode::stateChanged, this, [this] {
        followPlay();
        if (play_.session() != nullptr || isClosing_) return;
        hasList() ? showList() : void(close());
    });
    connect(&list_, &LevelList::chosen, this, &PlayerWindow::preview);
    connect(&list_, &LevelList::playAsked, this, [this](std::size_t level) { playLevel(level); });
    connect(&runKeeper_, &RunKeeper::failed, this, [this](const Diagnostic& cause) {
        QTimer::singleShot(0, this, [this, cause] { tellOfLostRun(cause); });  // Not in the middle of a frame.
    });
    countdown_.setInterval(1000);
    connect(&countdown_, &QTimer::timeout, this, &PlayerWindow::countDown);
}

PlayerWindow::~PlayerWindow() {
    play_.disconnect();
    play_.stop();
    viewport_.setMode(nullptr);
}

void PlayerWindow::start(Playlist playlist, std::optional<std::size_t> level, const Run& run) {
    playlist_ = std::move(playlist);
    level_ = level.value_or(0);
    const bool opensOnList = !level && hasList();
    if (opensOnList) {
        list_.refresh();
        level_ = list_.firstToWin();
        showList();
    } else {
        viewport_.showLevel(playlist_.levels.at(level_).read.level);
    }
    show();
    viewport_.waitUntilShown();  // Only then can it hold the pointer.
    activateWindow();
    if (!opensOnList) playLevel(level_, run);
}

void PlayerWindow::closeEvent(QCloseEvent* /*event*/) {
    isClosing_ = true;
    play_.stop();  // That saves the run.
}

Frame PlayerWindow::frame() { return playFrame(*preview_, viewport_.size(), {}); }

void PlayerWindow::showList() {
    solver_.cancel();
    setWindowTitle(tr("%1 — Mazewright").arg(playlist_.name.simplified()));
    list_.refresh();
    list_.show();
    list_.choose(level_);
    list_.setFocus();
}

void PlayerWindow::preview(std::size_t level) {
    level_ = level;
    preview_.emplace(playlist_.levels.at(level).read.level);
    viewport_.showLevel(preview_->level());
    viewport_.setMode(this);
}

void PlayerWindow::playLevel(std::size_t level, const Run& run) {
    const Level& played = playlist_.levels.at(level).read.level;
    const QString name = titleOf(playlist_.levels[level]);
    setWindowTitle(name.isEmpty() ? QStringLiteral("Mazewright") : tr("%1 — Mazewright").arg(name));
    list_.hide();
    layout()->activate();  // The pointer is held in the middle of the view.
    if (std::exchange(level_, level) != level) viewport_.showLevel(played);
    run.steps.empty() ? play_.start(played, run.start) : play_.watch(played, Recording(run));
    preview_.reset();
    runKeeper_.keepIn(playlist_.runsFolderOf(level));
    findPar(played);
}

/// The next level comes by itself while the screen of a win shows.
void PlayerWindow::followPlay() {
    constexpr int kSecondsOnScreen = 6;
    const bool hasWon =
        play_.session() != nullptr && play_.session()->state().wonAt && !play_.isWatching() && hasList();
    if (hasWon) list_.markWon(level_);
    if (!hasWon || !play_.showsEndScreen() || isAtLastLevel()) {
        countdown_.stop();
    } else if (!countdown_.isActive()) {
        secondsLeft_ = kSecondsOnScreen;
        countdown_.start();
    }
    actions_["play.onward"]->setEnabled(hasWon);
    play_.setOnward(!hasWon           ? QString()
                    : isAtLastLevel() ? tr("All levels")
                                      : tr("Next level in %1").arg(secondsLeft_));
}

void PlayerWindow::countDown() {
    if (QApplication::activeModalWidget() == nullptr) --secondsLeft_;
    secondsLeft_ > 0 ? followPlay() : goOnward();
}

void PlayerWindow::goOnward() { isAtLastLevel() ? play_.stop() : playLevel(level_ + 1); }

void PlayerWindow::tellOfLostRun(const Diagnostic& cause) {
    if (isClosing_) return;
    play_.setPaused(true);
    play_.releaseInput();
    showError(this, tr("The run was not saved."), QString::fromStdString(cause.text()));
}

void PlayerWindow::findPar(const Level& level) {
    constexpr double kSeconds = 60;  // It only gets the time that play leaves over.
    play_.setPar(std::nullopt);
    const auto take = [this](const Analysis& findings) {
        if (!findings.figures.parTime) return;
        play_.setPar(findings.figures.parTime);
        solver_.cancel();  // The search for traps would follow.
    };
    solver_.start(
        [this, level, take](const std::stop_token& stop) {
            return analyse(level, Budget(kSeconds, stop),
                           [&](const Analysis& soFar) { solver_.deliver(stop, [take, soFar] { take(soFar); }); });
        },
        take);
}

}  // namespace mazewright
