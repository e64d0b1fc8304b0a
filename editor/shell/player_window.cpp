#include "editor/shell/player_window.h"

#include <QVBoxLayout>

#include "core/analysis/analysis.h"
#include "editor/shell/menus.h"
#include "editor/widgets/screen_fit.h"
#include "editor/widgets/theme.h"

namespace mazewright {

PlayerWindow::PlayerWindow() {
    applyTheme(savedTheme());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(&viewport_);
    resize(fittingSize(*this, {1280, 720}));
    keepOnScreen(*this);
    addPlayControls(*this, play_, actions_, nullptr);
    actions_.add(nullptr, {"play.escape", tr("Free the Mouse, Then Stop"), "Esc"}, [this] { play_.escape(); });
    actions_.add(nullptr, {"file.quit", tr("Quit"), "Ctrl+Q"}, [this] { close(); });
    actions_.add(nullptr, {"view.full-screen", tr("Full Screen"), "F11"},
                 [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(&play_, &PlayMode::stateChanged, this, [this] {
        if (play_.session() == nullptr) close();
    });
}

PlayerWindow::~PlayerWindow() {
    play_.disconnect();
    play_.stop();
}

void PlayerWindow::start(const Level& level, const Run& run) {
    const QString name = QString::fromStdString(level.settings.name);
    setWindowTitle(name.isEmpty() ? QStringLiteral("Mazewright") : tr("%1 — Mazewright").arg(name));
    viewport_.showLevel(level);
    show();
    viewport_.waitUntilShown();  // Only then can it hold the pointer.
    activateWindow();
    run.steps.empty() ? play_.start(level, run.start) : play_.watch(level, Recording(run));
    findPar(level);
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
